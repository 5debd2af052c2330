import type { Block } from 'backend/src/platform/text/rich-text';
import type { AriaAttributes, Ref } from 'react';

/** Where the pictures of a text are kept. */
export interface Pictures {
  /** Undefined for one that cannot be shown. */
  urlOf: (fileId: number) => string | undefined;
  /** Stores a picture and gives its id. With none, the text keeps its pictures and takes no more. */
  add?: (file: File) => Promise<number>;
  /** Takes the Markdown of a picture whose upload has ended after its editor closed. */
  append?: (markdown: string) => void;
}

/** A way of storing a text other than the usual Markdown. It has only major headings and numbered lists. */
export interface PlainFormat {
  read: (text: string) => Block[];
  write: (blocks: Block[]) => string;
}

export interface EditorHandle {
  insert: (text: string) => void;
}

/** It has the shape that a field of Ant Design's forms expects. */
export interface EditorProps extends AriaAttributes {
  id?: string;
  value?: string;
  onChange?: (text: string) => void;
  readOnly?: boolean;
  pictures?: Pictures;
  format?: PlainFormat;
  /** Shows a count of the visible characters against this. A text can run over it. */
  maxLength?: number;
  handle?: Ref<EditorHandle>;
}
