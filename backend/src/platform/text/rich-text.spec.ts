import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { h, type VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { holds } from '#test/support/properties';
import { drawRichText } from './draw-rich-text.js';
import { readRichText } from './read-rich-text.js';
import {
  allBlocks,
  type Block,
  paragraphsOf,
  passagesIn,
  picturesIn,
  plainText,
  type Span,
  visibleLength,
} from './rich-text.js';
import { writeRichText } from './write-rich-text.js';

const html = (text: string) =>
  drawRichText<VNode>(readRichText(text), {
    element: (tag, { href }, children) => h(tag, { href }, ...children),
  })
    .map((node) => renderToString(node))
    .join('');

const piece = fc.constantFrom(
  ...'a|ñ|1|😀| |\n|*|**|_|#|-|+|1.|=|:|!|[|]|(|)|<br>|&amp;|\\|«|»|€|.|`|>|https://a.es/b_c'.split(
    '|',
  ),
  '|',
);
const span = fc.record({
  text: fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join('')),
  bold: fc.boolean(),
  italic: fc.boolean(),
  link: fc.constantFrom(undefined, undefined, 'https://a.es/(b)?c=1&amp;d=_e_|', 'mailto:a@b.es'),
});
const spans = fc.array(span, { maxLength: 5 });
const { block } = fc.letrec<{ block: Block }>((tie) => ({
  block: fc.oneof(
    { maxDepth: 3 },
    fc.record({ kind: fc.constant('paragraph'), spans }),
    fc.record({ kind: fc.constant('heading'), level: fc.constantFrom(1, 2), spans }),
    fc.record({
      kind: fc.constant('picture'),
      fileId: fc.integer({ min: 1, max: 99 }),
      alt: span.map(({ text }) => text),
    }),
    fc.record({
      kind: fc.constant('table'),
      rows: fc.array(fc.array(spans, { minLength: 1, maxLength: 3 }), {
        minLength: 1,
        maxLength: 3,
      }),
    }),
    fc.record({
      kind: fc.constant('list'),
      start: fc.constantFrom(undefined, 1, 9),
      items: fc.array(fc.array(tie('block'), { maxLength: 3 }), { maxLength: 3 }),
    }),
  ),
}));

/** Each character that can be seen, with its look. */
const lettersOf = (blocks: readonly Block[]) =>
  passagesIn(blocks).flatMap((passage: Span[]) =>
    passage.flatMap(({ text, bold, italic, link }) =>
      [...text.replace(/\s/g, '')].map((letter) => [letter, !!bold, !!italic, link].join()),
    ),
  );

describe('writing and reading', () => {
  it('gives back every character with its look, and every picture and table', () =>
    holds(
      fc.property(fc.array(block, { maxLength: 5 }), (blocks) => {
        const read = readRichText(writeRichText(blocks));
        const tables = (some: Block[]) =>
          allBlocks(some).flatMap((one) => (one.kind === 'table' ? one.rows.length : []));
        expect(lettersOf(read)).toEqual(lettersOf(blocks));
        expect(picturesIn(read).map(({ fileId }) => fileId)).toEqual(
          picturesIn(blocks).map(({ fileId }) => fileId),
        );
        expect(tables(read)).toEqual(tables(blocks));
      }),
    ));

  it('keeps a plain text as the text that it was, and no longer', () =>
    holds(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
        const text = pieces.join('');
        const read = readRichText(writeRichText(paragraphsOf(text)));
        expect(read.filter(({ kind }) => kind !== 'paragraph')).toEqual([]);
        expect(plainText(read).split(/\s+/)).toEqual(text.trim().split(/\s+/));
        expect(visibleLength(read)).toBeLessThanOrEqual([...text].length);
      }),
    ));

  it('counts what is seen, with one for each new line, paragraph or cell', () => {
    expect(
      visibleLength(
        readRichText(
          '## Sí\n\n**a**[b](https://example.org/largo)😀\n\n![foto](archivo:1)\n\n|c|d|\n|-|-|',
        ),
      ),
    ).toBe(10);
  });

  it('takes as text a table that is nearly all padding', () => {
    const [{ kind }] = readRichText(`${'|a'.repeat(250)}\n${'|-'.repeat(250)}${'\nb'.repeat(250)}`);
    expect(kind).toBe('paragraph');
  });

  it('words lists, links, tables and pictures for a spreadsheet', () => {
    expect(
      plainText(
        readRichText('3. a\n   - [b](https://example.org)\n\n|c|d|\n|-|-|\n\n![Plano](archivo:1)'),
      ),
    ).toBe('3. a\n  • b (https://example.org)\n\nc | d\n\n[Imagen: Plano]');
  });
});

it.each([
  ['<img src=x onerror=alert(1)>', '<p>&lt;img src=x onerror=alert(1)></p>'],
  ['[a](javascript:alert(1))', '<p>a</p>'],
  ['[a](JaVa&#115;cript:alert(1))', '<p>a</p>'],
  ['[a](data:text/html,x) [b](file:///etc) [c](//example.org) [d](/api/logout)', '<p>a b c d</p>'],
  ['[a](https://portal.example@example.org)', '<p>a</p>'],
  ['[a][1]\n\n[1]: vbscript:x', '<p>a</p>'],
  ['![Plano](https://example.org/a.png)', '<p>Plano</p>'],
  ['![Plano](data:image/png;base64,AAAA)', '<p>Plano</p>'],
  ['a&#x202E;b', '<p>ab</p>'],
  ['> 5 alumnos, `x` y ~~no~~', '<p>> 5 alumnos, `x` y ~~no~~</p>'],
  [
    'ver https://example.org/a.',
    '<p>ver <a href="https://example.org/a">https://example.org/a</a>.</p>',
  ],
  ['### a\n# b\n#### c', '<h3>a</h3><h3>b</h3><h4>c</h4>'],
])('draws %j as %j', (text, drawn) => {
  expect(html(text)).toBe(drawn);
  expect(picturesIn(readRichText(text))).toEqual([]);
});
