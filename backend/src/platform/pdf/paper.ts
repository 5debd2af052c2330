// The measures of a sheet, in points, which a PDF and a DOCX share.
import { sumOf } from '#platform/text/decimal';
import type { PdfColumn, Picture } from './outline.js';
import { MARGIN } from './styles.js';

export const LOGO_HEIGHT = 36;
export const LOGO_GAP = 18;

export function paperOf(landscape = false): { width: number; height: number; span: number } {
  const [width, height] = landscape ? [841.89, 595.28] : [595.28, 841.89];
  return { width, height, span: width - 2 * MARGIN };
}

export function columnWidths(columns: readonly PdfColumn[], span: number): number[] {
  const fixed = columns.flatMap(({ width }) => width ?? []);
  const weights = columns.map(({ width, weight = 1 }) => (width === undefined ? weight : 0));
  const share = (span - sumOf(fixed)) / sumOf(weights);
  return columns.map(({ width, weight = 1 }) => width ?? share * weight);
}

/** The logos at one height, which is lowered if they would not fit across an upright page. */
export function sizedLogos(logos: readonly Picture[] = []): Picture[] {
  const room = paperOf().span - LOGO_GAP * (logos.length - 1);
  const height = Math.min(LOGO_HEIGHT, room / sumOf(logos.map((logo) => logo.width / logo.height)));
  return logos.map((logo) => ({ ...logo, width: (height * logo.width) / logo.height, height }));
}
