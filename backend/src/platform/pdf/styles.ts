import type { TextStyle } from './outline.js';
import type { Face } from './typesetter.js';

export const MARGIN = 56;

export const COLORS = {
  navy: '#0b2452',
  text: '#1a2233',
  muted: '#595959',
  line: '#c9ced8',
  warning: '#874d00',
  link: '#0958d9',
};

export interface Ink {
  face: Face;
  size: number;
  color: string;
}

interface Spacing {
  before: number;
  after: number;
  /** What must be left of the page, so that a heading is not alone at its foot. */
  room?: number;
}

export const STYLES: Record<TextStyle, Ink & Spacing> = {
  H1: { face: 'bold', size: 17, color: COLORS.navy, before: 0, after: 6 },
  H2: { face: 'bold', size: 12, color: COLORS.navy, before: 16, after: 2, room: 120 },
  H3: { face: 'bold', size: 9, color: COLORS.muted, before: 8, after: 2, room: 60 },
  H4: { face: 'bold', size: 11, color: COLORS.text, before: 6, after: 2, room: 50 },
  H5: { face: 'bold', size: 9.5, color: COLORS.text, before: 4, after: 1, room: 45 },
  text: { face: 'regular', size: 9.5, color: COLORS.text, before: 0, after: 3 },
  body: { face: 'regular', size: 10, color: COLORS.text, before: 4, after: 4 },
  lead: { face: 'regular', size: 12, color: COLORS.text, before: 14, after: 3 },
  name: { face: 'bold', size: 22, color: COLORS.text, before: 12, after: 0 },
  note: { face: 'regular', size: 8, color: COLORS.muted, before: 0, after: 4 },
  code: { face: 'mono', size: 8.5, color: COLORS.text, before: 0, after: 3 },
  warning: { face: 'bold', size: 10, color: COLORS.warning, before: 0, after: 6 },
};

export const INKS = {
  TH: { face: 'regular', size: 8.5, color: COLORS.muted },
  TD: { face: 'regular', size: 8.5, color: COLORS.text },
  issuer: { face: 'bold', size: 9, color: COLORS.navy },
  footer: { face: 'regular', size: 7.5, color: COLORS.muted },
} as const satisfies Record<string, Ink>;

/** DejaVu's own measures, as multiples of its size. Every other font sits on its baseline. */
export const LINE = { height: 1.164, ascent: 0.928 };
