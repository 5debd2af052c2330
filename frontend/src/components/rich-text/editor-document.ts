// Between a rich text's blocks and the editor's own document.
import { DOMParser, type Node, type Schema } from '@tiptap/pm/model';
import { drawRichText } from 'backend/src/platform/text/draw-rich-text';
import type { Block, Span } from 'backend/src/platform/text/rich-text';

function element(
  tag: string,
  attributes: Record<string, unknown>,
  children: (HTMLElement | string)[],
): HTMLElement {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  // The editor's items start with a paragraph, even if that stays empty.
  if (tag === 'li' && (children[0] as HTMLElement | undefined)?.localName !== 'p')
    made.append(document.createElement('p'));
  for (const child of children) made.append(child);
  return made;
}

/** The editor takes from this what its schema has, and keeps the words of the rest. */
export function asElement(blocks: readonly Block[]): HTMLElement {
  const picture = ({ fileId, alt }: { fileId: number; alt: string }): HTMLElement =>
    element('img', { 'data-file-id': fileId, alt }, []);
  return element('div', {}, drawRichText(blocks, { element, picture, keepsLevels: true }));
}

export function documentOf(blocks: readonly Block[], schema: Schema): Node {
  return DOMParser.fromSchema(schema).parse(asElement(blocks), { preserveWhitespace: true });
}

function spansOf({ children }: Node): Span[] {
  return children.map(({ text = '\n', marks }) => {
    const mark = (name: string): (typeof marks)[number] | undefined =>
      marks.find(({ type }) => type.name === name);
    return {
      text,
      bold: Boolean(mark('bold')),
      italic: Boolean(mark('italic')),
      link: mark('link')?.attrs.href as string | undefined,
    };
  });
}

const LAST_START = 99_999;

/** A picture that is still on its way has no file yet, and is left out. */
export function blocksOf({ children }: Node): Block[] {
  return children.flatMap((node): Block | Block[] => {
    const { level, start, fileId, alt } = node.attrs as {
      level: number;
      start: number;
      fileId: number;
      alt: string;
    };
    switch (node.type.name) {
      case 'heading':
        return { kind: 'heading', level: level === 3 ? 1 : 2, spans: spansOf(node) };
      case 'bulletList':
        return { kind: 'list', items: node.children.map(blocksOf) };
      case 'orderedList':
        return {
          kind: 'list',
          start: start >= 0 && start <= LAST_START ? start : 1,
          items: node.children.map(blocksOf),
        };
      case 'table': {
        const cellOf = (cell: Node): Span[] =>
          cell.children.flatMap((line) => [...spansOf(line), { text: '\n' }]).slice(0, -1);
        return { kind: 'table', rows: node.children.map((row) => row.children.map(cellOf)) };
      }
      case 'picture':
        return fileId > 0 ? { kind: 'picture', fileId, alt } : [];
      default:
        return { kind: 'paragraph', spans: spansOf(node) };
    }
  });
}
