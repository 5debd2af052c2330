// PDFKit's own tables wrap a cell twice, at different widths, and cut off what then does not fit.
import { sumOf } from '../text/decimal.js';

export interface PdfColumn {
  title: string;
  /** In points. Those with none share the rest. */
  width?: number;
  right?: true;
}

interface Colors {
  text: string;
  muted: string;
  line: string;
}

const PADDING = { x: 4, y: 4 };

/** In the current font, from the current height. Each page repeats the header, and only a row taller than a page runs on to the next. */
export function drawTable(
  pdf: PDFKit.PDFDocument,
  parent: PDFKit.PDFStructureElement,
  columns: readonly PdfColumn[],
  rows: readonly string[][],
  colors: Colors,
): void {
  const { left } = pdf.page.margins;
  const span = pdf.page.width - left - pdf.page.margins.right;
  const fixed = columns.flatMap(({ width }) => width ?? []);
  const share = (span - sumOf(fixed)) / (columns.length - fixed.length);
  const widths = columns.map(({ width }) => width ?? share);
  const boxOf = (index: number): PDFKit.Mixins.TextOptions => ({
    width: (widths[index] ?? share) - 2 * PADDING.x,
    align: columns[index]?.right ? 'right' : 'left',
  });
  const heightOf = (cells: readonly string[]): number =>
    2 * PADDING.y + Math.max(...cells.map((text, index) => pdf.heightOfString(text, boxOf(index))));

  const table = pdf.struct('Table');
  parent.add(table);
  const draw = (cells: readonly string[], type: 'TH' | 'TD'): void => {
    const [top, row] = [pdf.y, pdf.struct('TR')];
    const bottom = top + heightOf(cells);
    table.add(row);
    pdf.fillColor(type === 'TH' ? colors.muted : colors.text);
    cells.forEach((text, index) => {
      const x = left + sumOf(widths.slice(0, index)) + PADDING.x;
      const cell = pdf.struct(type, type === 'TH' ? ({ scope: 'Column' } as object) : {});
      row.add(cell);
      if (text) pdf.text(text, x, top + PADDING.y, { ...boxOf(index), structParent: cell });
    });
    row.end();
    pdf.markContent('Artifact', { type: 'Layout' });
    pdf
      .moveTo(left, bottom)
      .lineTo(left + span, bottom)
      .lineWidth(0.5)
      .stroke(colors.line);
    pdf.endMarkedContent();
    pdf.y = bottom;
  };

  const header = columns.map(({ title }) => title);
  const room = pdf.page.maxY() - pdf.page.margins.top - heightOf(header) - 1;
  const fits = (text: string, index: number): boolean =>
    2 * PADDING.y + pdf.heightOfString(text, boxOf(index)) < room;
  rows
    .flatMap((cells) => continuedRows(cells, fits))
    .forEach((cells, index) => {
      const overflows =
        pdf.y + heightOf(cells) + (index === 0 ? heightOf(header) : 0) >= pdf.page.maxY();
      if (overflows) pdf.addPage();
      if (overflows || index === 0) draw(header, 'TH');
      draw(cells, 'TD');
    });
  table.end();
}

type Fits = (text: string, column: number) => boolean;

/** No cell of this length is taller than a page, which spares measuring most of them twice. */
const SURELY_FITS = 30;

/** The row, followed by as many more as its longest cells need. */
function continuedRows(cells: readonly string[], fits: Fits): string[][] {
  const pieces = cells.map((text, column) =>
    text.length <= SURELY_FITS ? [text] : piecesOf(text, (piece) => fits(piece, column)),
  );
  const length = Math.max(...pieces.map((some) => some.length));
  return Array.from({ length }, (_row, index) => pieces.map((some) => some[index] ?? ''));
}

/** Halves the text at a space, or else anywhere, until each piece fits. */
function piecesOf(text: string, fits: (piece: string) => boolean): string[] {
  const words = text.split(/(?<=[\s\u200b])/);
  const units = words.length > 1 ? words : [...text];
  if (units.length <= 1 || fits(text)) return [text];
  const half = Math.ceil(units.length / 2);
  return [units.slice(0, half), units.slice(half)].flatMap((some) => piecesOf(some.join(''), fits));
}
