// What a document says, as plain data that can be sent to the worker that draws it.

export type TextStyle = 'H1' | 'H2' | 'H3' | 'text' | 'lead' | 'name' | 'note' | 'code' | 'warning';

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

export interface Frame {
  /** It heads every page. */
  issuer: string;
  /** It closes every page, beside the page's number. */
  footer: string;
  landscape?: boolean;
}

export interface Outline extends Frame {
  title: string;
  blocks: (Paragraph | Table | Signatures)[];
}

export function textsOf({ blocks }: Outline): string[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'table') return block.rows.flat();
    return block.kind === 'paragraph' ? block.text : block.names;
  });
}
