import { tooHeavy } from '#platform/http/api-error';
import { LIMITS } from '#platform/limits';
import { formatNumber } from '#platform/text/spanish';
import type { Outline, Paragraph, Signatures, Table } from './outline.js';
import { columnWidths, LOGO_HEIGHT, paperOf } from './paper.js';
import { type Ink, INKS, LINE, MARGIN, STYLES } from './styles.js';
import type { Run, Typesetter } from './typesetter.js';

/** Lines that stand together on one page. */
export interface TextMark {
  kind: 'text';
  lines: Run[][];
  ink: Ink;
  x: number;
  y: number;
  step: number;
  /** The lines end at `x`, instead of starting there. */
  right?: true;
  /** The middle of each line is at `x`. */
  centered?: true;
  link?: string;
}

/** What goes on a page, in reading order. What is opened may be closed on a later page. */
export type Mark =
  TextMark | { kind: 'rule'; y: number } | { kind: 'open'; tag: string } | { kind: 'close' };

const CLOSE: Mark = { kind: 'close' };

const LINE_GAP = 2;
const PADDING = 4;
const CELL_STEP = INKS.TD.size * LINE.height;
const SIGNATURE_ROOM = 40;

type Cells = Run[][][];

export interface Page {
  landscape: boolean;
  marks: Mark[];
}

/** What heads every page: the logos, then the issuer on as many lines as it needs, and a rule. */
export interface Header {
  logosY: number;
  issuer: TextMark;
  ruleY: number;
}

function headerOf({ issuer, logos = [], landscape }: Outline, type: Typesetter): Header {
  const ink = INKS.issuer;
  const lines = type.lines(issuer, ink.face, ink.size, paperOf(landscape).span).slice(0, 3);
  const step = ink.size * LINE.height;
  const logosY = MARGIN - 28;
  const y = logos.length > 0 ? logosY + LOGO_HEIGHT + 8 : MARGIN - 16;
  return {
    logosY,
    issuer: { kind: 'text', lines, ink, x: MARGIN, y, step },
    ruleY: y + 16 + (lines.length - 1) * step,
  };
}

/** Settles every page before any is drawn, so that each can say how many there are and then leave memory. */
export class PageLayout {
  readonly pages: Page[] = [];
  readonly header: Header;
  private readonly top: number;
  private y = 0;
  private span = 0;
  private bottom = 0;

  constructor(
    outline: Outline,
    private readonly type: Typesetter,
  ) {
    this.header = headerOf(outline, type);
    this.top = this.header.ruleY + 22;
    this.turnPage(outline.landscape);
    for (const block of outline.blocks) {
      if (block.kind === 'paragraph') this.paragraph(block);
      else if (block.kind === 'table') this.table(block);
      else if (block.kind === 'page') this.turnPage(block.landscape);
      else this.signatures(block);
    }
  }

  private paragraph({ style, text, link, centered }: Omit<Paragraph, 'kind'>): void {
    const ink = STYLES[style];
    const step = ink.size * LINE.height + LINE_GAP;
    const lines = this.type.lines(text, ink.face, ink.size, this.span);
    // A short paragraph is not split, and a long one does not leave its first line alone.
    const together = lines.length <= 3 ? Math.max(1, lines.length) : 2;
    if (this.y + (ink.room ?? ink.before + together * step) > this.bottom) this.turnPage();
    else this.y += ink.before;
    this.add({ kind: 'open', tag: style.startsWith('H') ? style : 'P' });
    for (let start = 0; start < lines.length;) {
      if (this.y + step > this.bottom) this.turnPage();
      const fitting = Math.max(1, Math.floor((this.bottom - this.y) / step));
      const some = lines.slice(start, (start += fitting));
      const x = centered ? MARGIN + this.span / 2 : MARGIN;
      this.add({ kind: 'text', lines: some, ink, x, y: this.y, step, link, centered });
      this.y += some.length * step;
    }
    this.add(CLOSE);
    this.y += ink.after;
  }

  /** Each page repeats the header, and only a row taller than a page runs on to the next. */
  private table({ columns, rows }: Table): void {
    const widths = columnWidths(columns, this.span);
    const wrapped = (texts: readonly string[]): Cells =>
      widths.map((width, index) =>
        this.type.lines(texts[index] ?? '', INKS.TD.face, INKS.TD.size, width - 2 * PADDING),
      );
    const place = (cells: Cells, tag: 'TH' | 'TD'): void => {
      this.add({ kind: 'open', tag: 'TR' });
      let left = MARGIN;
      cells.forEach((lines, index) => {
        const [width = 0, right] = [widths[index], columns[index]?.right];
        const x = right ? left + width - PADDING : left + PADDING;
        const y = this.y + PADDING;
        const text: Mark = { kind: 'text', lines, ink: INKS[tag], x, y, step: CELL_STEP, right };
        this.add({ kind: 'open', tag }, text, CLOSE);
        left += width;
      });
      this.y += heightOf(cells);
      this.add(CLOSE, { kind: 'rule', y: this.y });
    };

    const header = wrapped(columns.map(({ title }) => title));
    const room = this.bottom - this.top - heightOf(header) - 2 * PADDING;
    const linesOnPage = Math.max(1, Math.floor(room / CELL_STEP));
    let needsHeader = true;
    this.add({ kind: 'open', tag: 'Table' });
    for (const row of rows) {
      for (const cells of continued(wrapped(row), linesOnPage)) {
        if (this.y + heightOf(cells) + (needsHeader ? heightOf(header) : 0) > this.bottom) {
          this.turnPage();
          needsHeader = true;
        }
        if (needsHeader) place(header, 'TH');
        needsHeader = false;
        place(cells, 'TD');
      }
    }
    this.add(CLOSE);
    this.y += 6;
  }

  private signatures({ heading, statement, names }: Signatures): void {
    const height = 70 + names.length * (SIGNATURE_ROOM + 17);
    if (this.y + height > this.bottom && height < this.bottom - this.top) this.turnPage();
    if (heading) this.paragraph({ style: 'H2', text: heading });
    else this.y += 14;
    this.paragraph({ style: 'text', text: statement });
    for (const name of names) {
      if (this.y + SIGNATURE_ROOM + 14 > this.bottom) this.turnPage();
      this.y += SIGNATURE_ROOM;
      this.paragraph({ style: 'text', text: `Fdo.: ${name}` });
    }
  }

  private add(...marks: Mark[]): void {
    this.pages.at(-1)?.marks.push(...marks);
  }

  private turnPage(landscape = this.pages.at(-1)?.landscape ?? false): void {
    if (this.pages.length === LIMITS.pdfPages) {
      const most = formatNumber(LIMITS.pdfPages);
      throw tooHeavy(`El PDF pasaría de ${most} páginas.`);
    }
    const { span, height } = paperOf(landscape);
    this.pages.push({ landscape, marks: [] });
    [this.y, this.span, this.bottom] = [this.top, span, height - MARGIN - 8];
  }
}

function linesIn(cells: Cells): number {
  return Math.max(...cells.map((lines) => lines.length));
}

function heightOf(cells: Cells): number {
  return 2 * PADDING + linesIn(cells) * CELL_STEP;
}

/** The row, followed by as many more as its longest cells need. */
function continued(cells: Cells, most: number): Cells[] {
  return Array.from({ length: Math.ceil(linesIn(cells) / most) }, (_row, index) =>
    cells.map((lines) => lines.slice(index * most, (index + 1) * most)),
  );
}
