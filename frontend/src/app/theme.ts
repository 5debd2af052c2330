import type { ThemeConfig } from 'antd';

/** Every colour of the portal. Each text colour reaches 4.5:1 on white and on its own tint. */
const PALETTE = {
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

const FONT = "'Public Sans Variable', system-ui, sans-serif";

/** Gives the style sheets each colour as a variable, such as `--navy-raised`. */
export function exposePalette({ style }: HTMLElement): void {
  for (const [name, value] of Object.entries({ ...PALETTE, font: FONT })) {
    style.setProperty(`--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`, value);
  }
}

export const THEME: ThemeConfig = {
  token: {
    fontFamily: FONT,
    fontSize: 15,
    borderRadius: 6,
    controlHeight: 38,
    motion: false,
    colorPrimary: PALETTE.primary,
    colorPrimaryHover: PALETTE.primaryDark,
    colorPrimaryBorder: PALETTE.primary,
    colorPrimaryBg: PALETTE.primaryTint,
    colorLink: PALETTE.primary,
    colorLinkHover: PALETTE.primaryDark,
    colorInfo: PALETTE.primary,
    colorInfoBg: PALETTE.primaryTint,
    colorSuccess: PALETTE.success,
    colorSuccessBg: PALETTE.successTint,
    colorWarning: PALETTE.warning,
    colorWarningBg: PALETTE.warningTint,
    colorError: PALETTE.error,
    colorErrorHover: '#a8071a',
    colorErrorBg: PALETTE.errorTint,
    colorText: PALETTE.text,
    colorTextSecondary: PALETTE.muted,
    colorTextDescription: PALETTE.muted,
    colorIcon: PALETTE.muted,
    colorTextPlaceholder: PALETTE.placeholder,
    // A locked field still holds something to read.
    colorTextDisabled: PALETTE.placeholder,
    colorBorder: PALETTE.border,
    colorBorderSecondary: PALETTE.line,
    colorBgLayout: PALETTE.canvas,
  },
  components: {
    Button: { primaryShadow: 'none', defaultShadow: 'none', dangerShadow: 'none', fontWeight: 500 },
    Form: { itemMarginBottom: 18, verticalLabelPadding: '0 0 4px' },
    Table: {
      fontSize: 14,
      headerBg: PALETTE.surface,
      headerColor: PALETTE.muted,
      bodySortBg: 'transparent',
    },
  },
};
