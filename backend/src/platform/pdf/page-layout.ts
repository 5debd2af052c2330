import { tooHeavy } from '#platform/http/api-error';
import { LIMITS } from '#platform/limits';
import { formatNumber } from '#platform/text/spanish';
import { CLOSE, type Mark, type TextMark } from './marks.js';
import type {
  Block,
  Chart,
  Figure,
  List,
  Outline,
  Paragraph,
  Signatures,
  Table,
  Words,
} from './outline.js';
import { columnWidths, LOGO_HEIGHT, paperOf } from './paper.js';
import { INKS, LINE, MARGIN, STYLES } from './styles.js';
import { TIMELINE_STEP, timelineMarks } from './timeline-marks.js';
import type { Run, Typesetter } from './typesetter.js';

const LINE_GAP = 2;
const PADDING = 4;
const MOST_HEADER_LINES = 12;
const CELL_STEP = INKS.TD.size * LINE.height;
const SIGNATURE_ROOM = 40;
/** Lists nested deeper than this fit no further to the right. */
const MOST_INDENT = 160;
/** A picture is never drawn larger than on a screen, which has 96 pixels to the inch. */
const POINTS_PER_PIXEL = 0.75;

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
  /** How far the lists that are open have moved the left margin. */
  private indent = 0;
  /** A list's bullet or number waits for the first line of its item, to go on the same page. */
  private markers: ((y: number) => TextMark)[] = [];

  constructor(
    private readonly outline: Outline,
    private readonly type: Typesetter,
  ) {
    this.header = headerOf(outline, type);
    this.top = this.header.ruleY + 22;
    this.turnPage(outline.landscape);
    this.flow(outline.blocks);
  }

  private flow(blocks: readonly Block[]): void {
    for (const block of blocks) {
      if (block.kind === 'paragraph') this.paragraph(block);
      else if (block.kind === 'table') this.table(block);
      else if (block.kind === 'list') this.list(block);
      else if (block.kind === 'figure') this.figure(block);
      else if (block.kind === 'timeline') this.timeline(block);
      else if (block.kind === 'page') this.turnPage(block.landscape);
      else this.signatures(block);
    }
  }

  private paragraph({ style, text, link, centered }: Omit<Paragraph, 'kind'>): void {
    const ink = STYLES[style];
    const step = ink.size * LINE.height + LINE_GAP;
    const lines = this.type.lines(text, ink.face, ink.size, this.span - this.indent);
    // A short paragraph is not split, and a long one does not leave its first line alone.
    const together = lines.length <= 3 ? Math.max(1, lines.length) : 2;
    if (this.y + (ink.room ?? ink.before + together * step) > this.bottom) this.turnPage();
    else this.y += ink.before;
    this.placeMarkers();
    this.add({ kind: 'open', tag: style.startsWith('H') ? style : 'P' });
    for (let start = 0; start < lines.length;) {
      if (this.y + step > this.bottom) this.turnPage();
      const fitting = Math.max(1, Math.floor((this.bottom - this.y) / step));
      const some = lines.slice(start, (start += fitting));
      const x = centered ? MARGIN + this.span / 2 : MARGIN + this.indent;
      this.add({ kind: 'text', lines: some, ink, x, y: this.y, step, link, centered });
      this.y += some.length * step;
    }
    this.add(CLOSE);
    this.y += ink.after;
  }

  /** Each page repeats the header, and only a row taller than a page runs on to the next. */
  private table({ columns, rows }: Table): void {
    const widths = columnWidths(columns, this.span - this.indent);
    const wrapped = (texts: readonly Words[]): Cells =>
      widths.map((width, index) =>
        this.type.lines(texts[index] ?? '', INKS.TD.face, INKS.TD.size, width - 2 * PADDING),
      );
    const place = (cells: Cells, tag: 'TH' | 'TD'): void => {
      this.add({ kind: 'open', tag: 'TR' });
      let left = MARGIN + this.indent;
      cells.forEach((lines, index) => {
        const [width = 0, right] = [widths[index], columns[index]?.right];
        const x = right ? left + width - PADDING : left + PADDING;
        const y = this.y + PADDING;
        const text: Mark = { kind: 'text', lines, ink: INKS[tag], x, y, step: CELL_STEP, right };
        this.add({ kind: 'open', tag }, text, CLOSE);
        left += width;
      });
      this.y += heightOf(cells);
      this.add(CLOSE, { kind: 'rule', x: MARGIN + this.indent, y: this.y });
    };

    const titles = wrapped(columns.map(({ title }) => title));
    // A writer's table may have no other row, or a first one too tall to repeat.
    const isHeaded = rows.length > 0 && linesIn(titles) <= MOST_HEADER_LINES;
    const header = isHeaded ? titles : [];
    const room = this.bottom - this.top - heightOf(header) - 2 * PADDING;
    const linesOnPage = Math.max(1, Math.floor(room / CELL_STEP));
    let needsHeader = isHeaded;
    this.placeMarkers();
    this.add({ kind: 'open', tag: 'Table' });
    for (const row of isHeaded ? rows : [columns.map(({ title }) => title), ...rows]) {
      for (const cells of continued(wrapped(row), linesOnPage)) {
        if (this.y + heightOf(cells) + (needsHeader ? heightOf(header) : 0) > this.bottom) {
          this.turnPage();
          needsHeader = isHeaded;
        }
        if (needsHeader) place(header, 'TH');
        needsHeader = false;
        place(cells, 'TD');
      }
    }
    this.add(CLOSE);
    this.y += 6;
  }

  private list({ items }: List): void {
    const outer = this.indent;
    const ink = STYLES.text;
    const widest = items.at(-1)?.marker.length ?? 0;
    this.indent = Math.min(MOST_INDENT, outer + 10 + 5 * widest);
    const x = MARGIN + this.indent - 5;
    this.add({ kind: 'open', tag: 'L' });
    for (const { marker, blocks } of items) {
      const lines = this.type.lines(marker, ink.face, ink.size, this.span);
      this.markers.push((y) => ({ kind: 'text', lines, ink, x, y, step: 0, right: true }));
      this.add({ kind: 'open', tag: 'LI' }, { kind: 'open', tag: 'LBody' });
      this.flow(blocks.length > 0 ? blocks : [{ kind: 'paragraph', style: 'text', text: '' }]);
      this.add(CLOSE, CLOSE);
    }
    this.add(CLOSE);
    this.indent = outer;
  }

  private placeMarkers(): void {
    for (const markerAt of this.markers.splice(0))
      this.add({ kind: 'open', tag: 'Lbl' }, markerAt(this.y), CLOSE);
  }

  private figure({ fileId, alt }: Figure): void {
    const bitmap = this.outline.bitmaps?.[fileId];
    if (!bitmap)
      return this.paragraph({ style: 'note', text: `[No se puede mostrar la imagen: ${alt}]` });
    const scale = Math.min(
      POINTS_PER_PIXEL,
      (this.span - this.indent) / bitmap.width,
      (0.6 * (this.bottom - this.top)) / bitmap.height,
    );
    const [width, height] = [scale * bitmap.width, scale * bitmap.height];
    if (this.y + PADDING + height > this.bottom) this.turnPage();
    this.placeMarkers();
    const box = { x: MARGIN + this.indent, y: this.y + PADDING, width, height };
    this.add({ kind: 'open', tag: 'Figure', alt }, { kind: 'bitmap', fileId, ...box }, CLOSE);
    this.y += height + 3 * PADDING;
  }

  /** Each page repeats the months. The table beside it says the same in words. */
  private timeline({ bars, ticks }: Chart): void {
    this.add({ kind: 'open', tag: 'Figure', alt: 'Cronograma de las actividades de la tabla' });
    for (let start = 0; start < bars.length;) {
      const together = Math.min(bars.length - start, 12);
      if (this.y + (together + 1) * TIMELINE_STEP > this.bottom) this.turnPage();
      const fitting = Math.floor((this.bottom - this.y) / TIMELINE_STEP) - 1;
      const some = bars.slice(start, (start += fitting));
      this.add(...timelineMarks({ bars: some, ticks }, this.type, this.y, this.span));
      this.y += (some.length + 1) * TIMELINE_STEP + 2 * PADDING;
    }
    this.add(CLOSE);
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
  return Math.max(0, ...cells.map((lines) => lines.length));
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
