// What the layout puts on a page, for the painter to draw. All measures are points.
import type { Ink } from './styles.js';
import type { Run } from './typesetter.js';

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

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What goes on a page, in reading order. What is opened may be closed on a later page. */
export type Mark =
  | TextMark
  | { kind: 'rule'; x: number; y: number }
  | ({ kind: 'shape'; shape: 'box' | 'diamond'; color: string } & Box)
  | ({ kind: 'bitmap'; fileId: number } & Box)
  | { kind: 'open'; tag: string; alt?: string }
  | { kind: 'close' };

export const CLOSE: Mark = { kind: 'close' };
