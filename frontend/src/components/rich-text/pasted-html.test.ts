import { writeRichText } from 'backend/src/platform/text/write-rich-text';
import {
  GOOGLE_DOCS_HTML,
  LIBREOFFICE_HTML,
  PASTED_MARKDOWN,
  PNG_BASE64,
  WORD_HTML,
  WORD_RTF,
} from 'backend/test/fixtures/clipboards';
import { expect, it } from 'vitest';
import { linkFrom } from './link-row';
import { readPastedHtml } from './pasted-html';
import { loadersOf } from './picture-files';

const markdownOf = (html: string) => writeRichText(readPastedHtml(html).blocks);

it.each(Object.entries({ WORD_HTML, LIBREOFFICE_HTML, GOOGLE_DOCS_HTML }))(
  'reads %s, with its picture',
  async (_name, html) => {
    expect(markdownOf(html)).toBe(PASTED_MARKDOWN.replace('archivo:1', 'archivo:0'));
    const [load] = loadersOf(readPastedHtml(html).sources, WORD_RTF);
    const bytes = new Uint8Array(await (await load!()).arrayBuffer());
    expect(btoa(String.fromCharCode(...bytes))).toBe(PNG_BASE64);
  },
);

it.each([
  ['<p onclick="a()">uno<script>a()</script><style>p{}</style></p>', 'uno'],
  [
    '<a href="javascript:a()">uno</a> <a href="file:///C:/a">dos</a> <a href="#_Toc1">tres</a>',
    'uno dos tres',
  ],
  ['<p>&lt;b&gt; y **estrellas**</p>', '\\<b> y \\*\\*estrellas\\*\\*'],
  [
    '<table><tr><td rowspan=2>a</td><td colspan=2>b</td></tr><tr><td>c</td><td><ul><li>d</li></ul></td></tr></table>',
    '| a | b | |\n| --- | --- | --- |\n| | c | • d |',
  ],
  [
    '10<sup>3</sup> de CO<span style="vertical-align:sub">2</span> en 1.<sup>o</sup>',
    '10³ de CO₂ en 1.º',
  ],
  ['<s>500</s> 600 euros', '\\[tachado: 500\\] 600 euros'],
  ['<ol><li>a</li></ol><ol type="a"><li>b</li><li>c</li></ol>', '1. a\n\na) b\n\nb) c'],
  [
    '<p style="mso-list:l0 level1"><span style="mso-list:Ignore">Artículo 5.</span>Objeto</p>',
    'Artículo 5. Objeto',
  ],
  [
    '<p style="mso-list:l0 level2"><span style="mso-list:Ignore">5.2.</span>Gastos</p>',
    '5\\.2. Gastos',
  ],
  ['<table><tr><td><p>Un marco</p></td></tr></table>', 'Un marco'],
  ['<div><ol start=1><li>a</li></ol></div><div><ol start=2><li>b</li></ol></div>', '1. a\n2. b'],
  ['<p role=heading aria-level=2><b>Título</b></p>', '## Título'],
])('reads %j', (html, markdown) => {
  expect(markdownOf(html)).toBe(markdown);
});

it('loads no picture from another site, nor one that it cannot tell from the others', () => {
  const sources = [
    'https://example.org/api/proyectos/1/files/1',
    'data:image/svg+xml;base64,AAAA',
    'file:///a.png',
    'file:///b.png',
  ];
  expect(loadersOf(sources, WORD_RTF)).toEqual([undefined, undefined, undefined, undefined]);
});

it.each([
  ['www.centro.es/a', 'https://www.centro.es/a'],
  ['ana@centro.es', 'mailto:ana@centro.es'],
  ['javascript:alert(1)', undefined],
  ['mi web', undefined],
])('makes the typed address %j the link %j', (typed, link) => {
  expect(linkFrom(typed)).toBe(link);
});
