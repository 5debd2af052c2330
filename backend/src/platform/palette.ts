// The look that the SPA and the public pages share. The browser runs this file too.

/** Every colour of the portal. Each text colour reaches 4.5:1 on white and on its own tint. */
export const PALETTE = {
  navy: '#0b2452',
  navyRaised: '#1b3c78',
  onNavy: '#d3def2',
  accent: '#ffd666',
  primary: '#0958d9',
  primaryDark: '#003eb3',
  primaryTint: '#eaf2ff',
  success: '#237804',
  successTint: '#eff9e8',
  warning: '#874d00',
  warningTint: '#fff6dc',
  error: '#cf1322',
  errorTint: '#fff1f0',
  neutral: '#414a5a',
  neutralTint: '#eceff4',
  removed: '#820014',
  removedTint: '#ffd8d3',
  added: '#135200',
  addedTint: '#d4f0c0',
  chart: '#6f93cf',
  text: '#1a2233',
  muted: '#595959',
  placeholder: '#6b6b6b',
  border: '#8c8c8c',
  line: '#e1e5ec',
  canvas: '#f5f7fa',
  surface: '#ffffff',
};

export const FONT = "'Public Sans Variable', system-ui, sans-serif";

/** Each colour, and the font, as a style sheet's variable, such as `--navy-raised`. */
export const STYLE_VARIABLES = Object.entries({ ...PALETTE, font: FONT }).map(
  ([name, value]) => [`--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`, value] as const,
);
