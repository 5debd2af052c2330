// What a document says, as plain data that can be sent to the worker that draws it.

export type TextStyle =
  'H1' | 'H2' | 'H3' | 'text' | 'body' | 'lead' | 'name' | 'note' | 'code' | 'warning';

export interface PdfColumn {
  title: string;
  /** The width in points. Columns that have none share what is left. */
  width?: number;
  right?: true;
}

export interface Paragraph {
  kind: 'paragraph';
  style: TextStyle;
  text: string;
  link?: string;
  centered?: true;
}

export interface Table {
  kind: 'table';
  columns: readonly PdfColumn[];
  rows: readonly string[][];
}

export interface Signatures {
  kind: 'signatures';
  heading: string;
  statement: string;
  names: readonly string[];
}

/** What follows starts on a new page, which lies this way, as do the later ones. */
export interface NewPage {
  kind: 'page';
  landscape: boolean;
}

export interface Picture {
  /** A PNG, in base64. */
  png: string;
  /** In pixels. */
  width: number;
  height: number;
  name: string;
}

export interface Frame {
  /** It heads every page. */
  issuer: string;
  /** It closes every page, beside the page's number. */
  footer: string;
  landscape?: boolean;
  /** They stand in a row above the issuer. */
  logos?: readonly Picture[];
}

export interface Outline extends Frame {
  title: string;
  blocks: (Paragraph | Table | Signatures | NewPage)[];
}

export function textsOf({ blocks }: Outline): string[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'table') return block.rows.flat();
    if (block.kind === 'page') return [];
    return block.kind === 'paragraph' ? block.text : block.names;
  });
}
