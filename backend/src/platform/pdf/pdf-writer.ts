import type { Block, Frame, Outline, PdfColumn, TextStyle } from './outline.js';

/** Collects what an A4 document says. It draws nothing, so it is cheap enough for the main thread. */
export class PdfWriter {
  readonly outline: Outline;

  constructor(title: string, frame: Frame, { centered = false } = {}) {
    this.outline = { ...frame, title, blocks: [] };
    if (centered) this.center('H1', title);
    else this.write('H1', title);
  }

  center(style: TextStyle, text: string): this {
    this.outline.blocks.push({ kind: 'paragraph', style, text, centered: true });
    return this;
  }

  newPage({ landscape }: { landscape: boolean }): this {
    this.outline.blocks.push({ kind: 'page', landscape });
    return this;
  }

  write(style: TextStyle, text: string, link?: string): this {
    this.outline.blocks.push({ kind: 'paragraph', style, text, link });
    return this;
  }

  /** Writes each value under its label, and leaves out the empty ones. */
  facts(items: Record<string, string | undefined>): this {
    for (const [label, value] of Object.entries(items)) {
      if (value) this.write('H3', label).write('text', value);
    }
    return this;
  }

  table(columns: readonly PdfColumn[], rows: readonly string[][]): this {
    const plain = columns.map(({ title, width, right }) => ({ title, width, right }));
    this.outline.blocks.push({ kind: 'table', columns: plain, rows });
    return this;
  }

  add(blocks: readonly Block[]): this {
    for (const block of blocks) this.outline.blocks.push(block);
    return this;
  }

  /** Leaves room above each name for a signature. They stay on one page with what they sign to, if they fit. */
  signatures(heading: string, statement: string, names: readonly string[]): this {
    this.outline.blocks.push({ kind: 'signatures', heading, statement, names });
    return this;
  }
}
