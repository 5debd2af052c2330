// The one way from a rich text to HTML, for the SPA, its editor and the public pages. The browser runs this file too.
import { type Block, type Picture, runsBy, type Span } from './rich-text.js';

export interface Canvas<Node> {
  /** Makes an element, as React's and Preact's `createElement` do. */
  element: (tag: string, attributes: Record<string, unknown>, children: (Node | string)[]) => Node;
  /** With none, a picture leaves its description. */
  picture?: (picture: Picture) => Node;
  /** A page must not skip a heading's level, so there a minor one counts as major until one of those has come. */
  keepsLevels?: boolean;
}

/** Its headings are `h3` and `h4`, since the page owns the two levels above. */
export function drawRichText<Node>(blocks: readonly Block[], canvas: Canvas<Node>): Node[] {
  const { element, picture } = canvas;
  let hasMajor = canvas.keepsLevels ?? false;

  const span = ({ text, bold, italic, change }: Span): (Node | string)[] =>
    [change, italic && 'em', bold && 'strong'].reduce<(Node | string)[]>(
      (inner, tag) => (tag ? [element(tag, {}, inner)] : inner),
      text.split('\n').flatMap((line, index) => (index > 0 ? [element('br', {}, []), line] : line)),
    );
  const inline = (spans: readonly Span[]): (Node | string)[] =>
    runsBy('link', spans).flatMap(({ value: href, spans: some }) =>
      href
        ? [
            element(
              'a',
              { href, title: href, target: '_blank', rel: 'noreferrer nofollow' },
              some.flatMap(span),
            ),
          ]
        : some.flatMap(span),
    );
  const row = (cells: readonly Span[][], tag: string): Node =>
    element(
      'tr',
      {},
      cells.map((cell) => element(cell.length > 0 ? tag : 'td', {}, inline(cell))),
    );

  const draw = (block: Block): Node => {
    switch (block.kind) {
      case 'paragraph':
        return element('p', {}, inline(block.spans));
      case 'heading': {
        const isMajor = block.level === 1;
        hasMajor ||= isMajor;
        return element(
          isMajor || !hasMajor ? 'h3' : 'h4',
          { 'data-level': block.level },
          inline(block.spans),
        );
      }
      case 'list': {
        const items = block.items.map((item) => element('li', {}, item.map(draw)));
        return block.start === undefined
          ? element('ul', {}, items)
          : element('ol', { start: block.start }, items);
      }
      case 'table': {
        const [header = [], ...rows] = block.rows;
        const table = element('table', {}, [
          element('thead', {}, [row(header, 'th')]),
          element(
            'tbody',
            {},
            rows.map((cells) => row(cells, 'td')),
          ),
        ]);
        // A wide table scrolls by itself, so the keyboard must be able to reach it.
        return element('div', { className: 'table-scroll', tabIndex: 0 }, [table]);
      }
      case 'picture':
        return picture?.(block) ?? element('p', {}, [block.alt]);
    }
  };
  return blocks.map(draw);
}
