import { type Block as RichBlock, markerOf } from '#platform/text/rich-text';
import { type Block, plainWords, type Table, type Words } from './outline.js';

const LONGEST_WORD = 24;
const LONGEST_CELL = 60;

/** A table whose columns are as wide as what they hold asks for: room for a whole word first, and then for long texts. */
export function fittedTable(headers: readonly Words[], rows: Words[][]): Table {
  const columns = headers.map((title, index) => {
    let [word, cell] = [2, 0];
    for (const text of [title, ...rows.map((row) => row[index] ?? '')].map(plainWords)) {
      cell = Math.max(cell, text.length);
      for (const { length } of text.split(/\s/)) word = Math.max(word, length);
    }
    return { title, weight: 3 + Math.min(word, LONGEST_WORD) + Math.min(cell, LONGEST_CELL) / 4 };
  });
  return { kind: 'table', columns, rows };
}

/** A rich text as the blocks of a PDF, under a question's heading. */
export function richOutline(blocks: readonly RichBlock[]): Block[] {
  return blocks.map((block): Block => {
    switch (block.kind) {
      case 'paragraph':
        return { kind: 'paragraph', style: 'text', text: block.spans };
      case 'heading':
        return { kind: 'paragraph', style: block.level === 1 ? 'H4' : 'H5', text: block.spans };
      case 'list':
        return {
          kind: 'list',
          items: block.items.map((item, index) => ({
            marker: markerOf(block, index),
            blocks: richOutline(item),
          })),
        };
      case 'table': {
        const [headers = [], ...rows] = block.rows;
        return fittedTable(
          headers.map((spans) => spans.map((span) => ({ ...span, bold: true }))),
          rows,
        );
      }
      case 'picture':
        return { kind: 'figure', fileId: block.fileId, alt: block.alt };
    }
  });
}
