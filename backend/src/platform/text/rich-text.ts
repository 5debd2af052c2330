// A rich text is stored as Markdown, and everything that draws one draws these blocks. They can hold
// no script, style or outside picture, whatever the Markdown said. The browser runs this file too.
import { characterCount } from './spanish.js';

/** A stretch of text with one look. A line end in it is a break within its paragraph. */
export interface Span {
  text: string;
  bold?: boolean;
  italic?: boolean;
  link?: string;
  /** In a comparison of two versions, the element that shows that the other lacks it. */
  change?: 'ins' | 'del';
}

export interface Paragraph {
  kind: 'paragraph';
  spans: Span[];
}

export interface Heading {
  kind: 'heading';
  level: 1 | 2;
  spans: Span[];
}

export interface List {
  kind: 'list';
  /** The first item's number. A list of bullets has none. */
  start?: number;
  items: Block[][];
}

/** Its first row heads the columns, and every row has as many cells as that one. */
export interface Table {
  kind: 'table';
  rows: Span[][][];
}

export interface Picture {
  kind: 'picture';
  /** One of the files of the project that the text belongs to. */
  fileId: number;
  alt: string;
}

export type Block = Paragraph | Heading | List | Table | Picture;

export const PICTURE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/gif'];

const LINK_SCHEMES = ['http:', 'https:', 'mailto:'];
const LONGEST_LINK = 2000;

/** The address in its plain form, if it is a web page or a mailbox. `https://portal.es@otro.es` is not. */
export function safeLink(address: string): string | undefined {
  if (address.length > LONGEST_LINK) return undefined;
  try {
    const { protocol, username, password, href } = new URL(address);
    return LINK_SCHEMES.includes(protocol) && !username && !password ? href : undefined;
  } catch {
    return undefined;
  }
}

/** Every block, those inside lists too, in reading order. */
export function allBlocks(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) =>
    block.kind === 'list' ? [block, ...allBlocks(block.items.flat())] : block,
  );
}

export function picturesIn(blocks: readonly Block[]): Picture[] {
  return allBlocks(blocks).filter((block) => block.kind === 'picture');
}

export const textOfSpans = (spans: readonly Span[]): string =>
  spans.map(({ text }) => text).join('');

/** The spans of each paragraph, heading and cell, in reading order. */
export function passagesIn(blocks: readonly Block[]): Span[][] {
  return allBlocks(blocks).flatMap((block) =>
    block.kind === 'table' ? block.rows.flat() : 'spans' in block ? [block.spans] : [],
  );
}

/** The characters that a reader sees. Going on to the next paragraph or cell counts as one. */
export function visibleLength(blocks: readonly Block[]): number {
  return characterCount(passagesIn(blocks).map(textOfSpans).filter(Boolean).join('\n'));
}

export function markerOf({ start }: List, index: number): string {
  return start === undefined ? '•' : `${start + index}.`;
}

/** Joins the neighbours that have the same link, or the same bold or italic. */
export function runsBy<Mark extends 'bold' | 'italic' | 'link'>(
  mark: Mark,
  spans: readonly Span[],
): { value: Span[Mark] | undefined; spans: Span[] }[] {
  const runs: { value: Span[Mark] | undefined; spans: Span[] }[] = [];
  for (const span of spans) {
    const [last, value] = [runs.at(-1), (span[mark] || undefined) as Span[Mark]];
    if (last && last.value === value) last.spans.push(span);
    else runs.push({ value, spans: [span] });
  }
  return runs;
}

function withAddresses(spans: readonly Span[]): string {
  return runsBy('link', spans)
    .map(({ value: link, spans: linked }) => {
      const text = textOfSpans(linked);
      const address = link?.replace(/^mailto:|\/$/g, '');
      return !address || text.includes(address) ? text : `${text} (${address})`;
    })
    .join('');
}

/** The text with no layout, for a spreadsheet's cell, a search or Gara. */
export function plainText(blocks: readonly Block[], between = '\n\n'): string {
  const textOf = (block: Block): string => {
    if (block.kind === 'picture') return block.alt ? `[Imagen: ${block.alt}]` : '[Imagen]';
    if (block.kind === 'table')
      return block.rows.map((cells) => cells.map(withAddresses).join(' | ')).join('\n');
    if (block.kind !== 'list') return withAddresses(block.spans);
    return block.items
      .map((item, index) => `${markerOf(block, index)} ${plainText(item, '\n')}`)
      .map((item) => item.replaceAll('\n', '\n  '))
      .join('\n');
  };
  return blocks.map(textOf).join(between);
}

/** A plain text as blocks. An empty line parts its paragraphs, and no sign in it means anything. */
export function paragraphsOf(text: string): Block[] {
  return text.split(/\n *\n/).map((part) => ({ kind: 'paragraph', spans: [{ text: part }] }));
}
