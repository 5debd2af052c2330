// Reads the HTML that Word, LibreOffice and Google Docs put on the clipboard. It keeps what a rich text can have.
import {
  type Block,
  type List,
  markerOf,
  picturesIn,
  type Span,
  textOfSpans,
} from 'backend/src/platform/text/rich-text';
import { cleanText, tidyText } from 'backend/src/platform/text/tidy';
import {
  asWritten,
  isUnseen,
  letteredSign,
  type Look,
  lookInside,
  rankOf,
  styleOf,
} from './pasted-looks';

export interface Pasted {
  /** A picture's `fileId` is its position in `sources`. */
  blocks: Block[];
  /** Each picture's address, which may be its bytes, a file of the writer's computer or another site. */
  sources: string[];
}

const BLOCKS =
  /^(p|div|h[1-6]|li|dt|dd|blockquote|pre|section|article|header|footer|figure|figcaption|caption|center|address|hr)$/;
const MOST_SPAN = 50;

/** Adds an item `depth` lists deep. It joins the list that is open there, if it is of its kind and follows its count. */
function addItem(blocks: Block[], depth: number, number: number | undefined, item: Block[]): void {
  const last = blocks.at(-1);
  const open: List | undefined = last?.kind === 'list' ? last : undefined;
  const parent = depth > 1 && open?.items.at(-1);
  if (parent) return addItem(parent, depth - 1, number, item);
  const next = open?.start === undefined ? undefined : open.start + open.items.length;
  if (open && next === number) open.items.push(item);
  else blocks.push({ kind: 'list', start: number, items: [item] });
}

/** Adds an item whose sign is no bullet or plain number, such as «b)» or «5.2.». Other texts cite that sign, so it stays. */
function addSigned(blocks: Block[], depth: number, sign: string, item: Block[]): void {
  const [last, [first]] = [blocks.at(-1), item];
  const parent = depth > 1 && last?.kind === 'list' && last.items.at(-1);
  if (first && 'spans' in first) first.spans.unshift({ text: `${sign} ` });
  (parent || blocks).push(...item);
}

/** A cell holds only lines, so a list in one keeps its signs as text. */
function linesOf(blocks: readonly Block[]): Span[][] {
  return blocks.flatMap((block): Span[][] => {
    if (block.kind === 'picture') return [];
    if (block.kind === 'table')
      return block.rows.map((cells) => cells.flatMap((cell) => [...cell, { text: ' ' }]));
    if (block.kind !== 'list') return [block.spans];
    return block.items.flatMap((item, index) => {
      const [first = [], ...others] = linesOf(item);
      return [[{ text: `${markerOf(block, index)} ` }, ...first], ...others];
    });
  });
}

class Reader {
  readonly blocks: Block[] = [];
  private spans: Span[] = [];

  constructor(
    private readonly sources: string[],
    private readonly topRank: number,
    private readonly rank = 0,
  ) {}

  /** Reads an element's content into blocks of their own. */
  inside(element: Element, look: Look, rank = this.rank): Block[] {
    const reader = new Reader(this.sources, this.topRank, rank);
    for (const child of element.childNodes) reader.read(child, look);
    reader.endParagraph();
    return reader.blocks;
  }

  private read(node: ChildNode, outer: Look): void {
    if (node.nodeType === Node.TEXT_NODE) return this.write(node.textContent ?? '', outer);
    if (node.nodeType !== Node.ELEMENT_NODE || isUnseen(node as Element)) return;
    const element = node as Element;
    const look = lookInside(element, outer);
    const tag = element.localName;
    if (tag === 'br') return void this.spans.push({ text: '\n' });
    if (!BLOCKS.test(tag) && !['img', 'table', 'ul', 'ol'].includes(tag)) {
      for (const child of element.childNodes) this.read(child, look);
      return;
    }
    this.endParagraph();
    const depth = Number(/level(\d)/.exec(styleOf(element, 'mso-list'))?.[1]);
    if (tag === 'img') this.picture(element);
    else if (tag === 'table') this.table(element, look);
    else if (tag === 'ul' || tag === 'ol') this.list(element, look, 1);
    else if (depth && !rankOf(element)) this.wordItem(element, look, depth);
    else this.add(this.inside(element, look, rankOf(element) || this.rank));
  }

  /** Word for the web gives each item a list of its own. */
  private add(blocks: readonly Block[]): void {
    for (const block of blocks) {
      if (block.kind !== 'list') this.blocks.push(block);
      else
        block.items.forEach((item, index) =>
          addItem(
            this.blocks,
            1,
            block.start === undefined ? undefined : block.start + index,
            item,
          ),
        );
    }
  }

  private write(typed: string, look: Look): void {
    const { keepsLines, bold, italic, link } = look;
    const clean = cleanText(keepsLines ? typed : typed.replace(/[\r\n]/g, ' ')).replace(/ +/g, ' ');
    const text = /^$|\s$/.test(this.spans.at(-1)?.text ?? '') ? clean.replace(/^ /, '') : clean;
    if (text)
      this.spans.push({ text: asWritten(text, look), bold: bold && !this.rank, italic, link });
  }

  private endParagraph(): void {
    const { spans, rank, topRank } = this;
    this.spans = [];
    while (spans[0]?.text === '\n') spans.shift();
    while (spans.at(-1)?.text === '\n') spans.pop();
    if (!textOfSpans(spans).trim()) return;
    this.blocks.push(
      rank
        ? { kind: 'heading', level: rank > topRank ? 2 : 1, spans }
        : { kind: 'paragraph', spans },
    );
  }

  private picture(image: Element): void {
    const fileId = this.sources.push(image.getAttribute('src') ?? '') - 1;
    this.blocks.push({ kind: 'picture', fileId, alt: tidyText(image.getAttribute('alt') ?? '') });
  }

  /** Google Docs puts a sublist beside its item, and not inside it. */
  private list(list: Element, look: Look, depth: number): void {
    let number = list.localName === 'ol' ? Number(list.getAttribute('start') ?? 1) : undefined;
    for (const child of list.children) {
      if (child.matches('ul, ol')) this.list(child, look, depth + 1);
      else if (!isUnseen(child)) {
        const item = this.inside(child, lookInside(child, look));
        const sign = number !== undefined && letteredSign(list, child, number);
        if (sign) addSigned(this.blocks, depth, sign, item);
        else if (item.length > 0) addItem(this.blocks, depth, number, item);
        if (number !== undefined) number += 1;
      }
    }
  }

  /** Word writes an item as a paragraph that starts with its bullet or its number. */
  private wordItem(paragraph: Element, look: Look, depth: number): void {
    const marker = [...paragraph.querySelectorAll('span')].find(
      (span) => styleOf(span, 'mso-list') === 'ignore',
    );
    const sign = marker?.textContent?.trim() ?? '';
    marker?.remove();
    const number = /^\d+(?=[.)]-?$)/.exec(sign)?.[0];
    const item = this.inside(paragraph, look);
    // A bullet is one character of some symbol font, which may be a letter.
    if (!number && (sign.length > 1 || /\d/.test(sign)))
      addSigned(this.blocks, depth, tidyText(sign), item);
    else if (item.length > 0)
      addItem(this.blocks, depth, number ? Number(number) : undefined, item);
  }

  /** A merged cell becomes its text and empty cells. Pictures go under the table. */
  private table(table: Element, look: Look): void {
    const grid: Block[][][] = [];
    const rows = [...table.querySelectorAll('tr')].filter(
      (row) => row.closest('table') === table && !isUnseen(row),
    );
    rows.forEach((row, top) => {
      for (const cell of [...row.children].filter((child) => child.matches('td, th'))) {
        let left = 0;
        while (grid[top]?.[left]) left += 1;
        const spanOf = (name: string): number =>
          Math.min(Number(cell.getAttribute(name)) || 1, MOST_SPAN);
        for (let y = top; y < Math.min(top + spanOf('rowspan'), rows.length); y += 1)
          for (let x = left; x < left + spanOf('colspan'); x += 1) (grid[y] ??= [])[x] = [];
        (grid[top] ??= [])[left] = this.inside(cell, lookInside(cell, look));
      }
    });
    for (const caption of table.querySelectorAll('caption')) this.add(this.inside(caption, look));
    const cells = grid.flat();
    // One cell is a frame around a text, or a single cell of a spreadsheet.
    if (cells.length <= 1) return this.add(cells.flat());
    const width = Math.max(...grid.filter(Boolean).map(({ length }) => length));
    const cellOf = (blocks: Block[] = []): Span[] =>
      linesOf(blocks)
        .flatMap((line) => [{ text: '\n' }, ...line])
        .slice(1);
    const filled = grid
      .filter(Boolean)
      .map((row) => Array.from({ length: width }, (_cell, x) => cellOf(row[x])));
    this.add([{ kind: 'table', rows: filled }, ...picturesIn(cells.flat())]);
  }
}

/** Parsing it runs no script and loads nothing. */
export function readPastedHtml(html: string): Pasted {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  const ranks = [...body.querySelectorAll('h1, h2, h3, h4, h5, h6, [role=heading], .MsoTitle')].map(
    rankOf,
  );
  const sources: string[] = [];
  return { blocks: new Reader(sources, Math.min(...ranks)).inside(body, {}), sources };
}

/** What is pasted into a cell goes in as its lines, unless it is other cells. */
export function forCell(blocks: readonly Block[]): Block[] {
  if (blocks.length === 1 && blocks[0]?.kind === 'table') return [...blocks];
  return linesOf(blocks).map((spans) => ({ kind: 'paragraph', spans }));
}
