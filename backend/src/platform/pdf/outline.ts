// What a document says, as plain data that can be sent to the worker that draws it.

import { type Span, textOfSpans } from '#platform/text/rich-text';
import type { Timeline } from '#platform/text/work-plan';

/** A text, which may have stretches in bold or italics, and links. */
export type Words = string | readonly Span[];

export type TextStyle =
  | 'H1'
  | 'H2'
  | 'H3'
  | 'H4'
  | 'H5'
  | 'text'
  | 'body'
  | 'lead'
  | 'name'
  | 'note'
  | 'code'
  | 'warning';

export interface PdfColumn {
  title: Words;
  /** The width in points. Columns that have none share what is left, in proportion to their `weight`. */
  width?: number;
  weight?: number;
  right?: true;
}

export interface Paragraph {
  kind: 'paragraph';
  style: TextStyle;
  text: Words;
  link?: string;
  centered?: true;
}

export interface Table {
  kind: 'table';
  columns: readonly PdfColumn[];
  rows: readonly Words[][];
}

export interface List {
  kind: 'list';
  items: { marker: string; blocks: Block[] }[];
}

/** A picture in the flow of the text. Its bytes travel beside the outline, so that the outline stays small. */
export interface Figure {
  kind: 'figure';
  fileId: number;
  alt: string;
}

export interface Chart extends Timeline {
  kind: 'timeline';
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

export type Block = Paragraph | Table | List | Figure | Chart | Signatures | NewPage;

/** A PNG or a JPEG, with its size in pixels. */
export interface Bitmap {
  bytes: Uint8Array;
  width: number;
  height: number;
}

export interface Outline extends Frame {
  title: string;
  blocks: Block[];
  /** By file id. A figure that has none here is drawn as its description. */
  bitmaps?: Record<number, Bitmap>;
}

export const plainWords = (words: Words): string =>
  typeof words === 'string' ? words : textOfSpans(words);

export function textsOf({ blocks }: Pick<Outline, 'blocks'>): string[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'paragraph') return plainWords(block.text);
    if (block.kind === 'table') return block.rows.flat().map(plainWords);
    if (block.kind === 'list') return block.items.flatMap(textsOf);
    return block.kind === 'signatures' ? block.names : [];
  });
}

export function figuresOf({ blocks }: Pick<Outline, 'blocks'>): Figure[] {
  return blocks.flatMap((block) =>
    block.kind === 'list' ? block.items.flatMap(figuresOf) : block.kind === 'figure' ? block : [],
  );
}
