import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import PDFDocument from 'pdfkit';
import { extractText, getDocumentProxy } from 'unpdf';
import { LIMITS } from '#platform/limits';
import draw from './draw.worker.js';
import { PdfWriter } from './pdf-writer.js';
import { Typesetter } from './typesetter.js';

const writer = () => new PdfWriter('Prueba', { issuer: 'Red', footer: 'Pie' });
const pagesOf = async ({ outline }: PdfWriter) =>
  (await extractText(new Uint8Array(await draw(outline)))).text;

it.each([
  ['Łódź ș € Я', 'Łódź ș € Я'],
  ['\uf0b7\tIdea \uf0e0 prototipo', '• Idea → prototipo'],
  ['taller\vaula', 'taller\naula'],
  ['Hecho ✅ 🚀 🤖', 'Hecho ✅ 🚀 🤖'],
  ['王小明 한글', '王小明 한글'],
  ['𝐍𝐞𝐠𝐫𝐢𝐭𝐚 𝑥²', 'Negrita x²'],
  ['sin letra: \u{10450}', 'sin letra: [U+10450]'],
])('prints %j as %j, in a paragraph and in a cell', async (typed, printed) => {
  const [page] = await pagesOf(
    writer()
      .write('text', typed)
      .table([{ title: 'Celda' }], [[typed]]),
  );
  expect(page.split(printed)).toHaveLength(3);
  expect(page).not.toContain('\ufffd');
});

it('draws a family, a flag and a key as one picture each', () => {
  const pdf = new PDFDocument();
  const widths = ['🙂', '👩‍👩‍👧', '🇮🇨', '1️⃣', '👍🏽'].map((emoji) => {
    const [[run, ...others]] = new Typesetter(pdf).lines(emoji, 'regular', 10, 100);
    expect([run.font, others]).toEqual([expect.stringContaining('NotoEmoji'), []]);
    return pdf.font(run.font).widthOfString(run.text);
  });
  expect(new Set(widths).size).toBe(1);
});

it('wraps any text within its width, and loses no character', () => {
  const pdf = new PDFDocument();
  const type = new Typesetter(pdf);
  const piece = fc.constantFrom(
    'a',
    'W',
    'ñ',
    ' ',
    '-',
    '\n',
    '🚀',
    '中',
    'Mecatrónica',
    'x'.repeat(70),
  );
  fc.assert(
    fc.property(
      fc.array(piece, { maxLength: 60, size: 'max' }),
      fc.integer({ min: 20, max: 300 }),
      (pieces, width) => {
        const lines = type.lines(pieces.join(''), 'regular', 10, width);
        const seen = (text: string) => text.replace(/\s/g, '');
        expect(
          seen(
            lines
              .flat()
              .map(({ text }) => text)
              .join(''),
          ),
        ).toBe(seen(pieces.join('')));
        for (const runs of lines) {
          const widths = runs.map(({ font, text }) =>
            pdf.font(font).fontSize(10).widthOfString(text.trimEnd()),
          );
          // Kerning may widen a line by less than a cell's padding.
          expect(widths.reduce((a, b) => a + b, 0)).toBeLessThan(width + 4);
        }
      },
    ),
    { seed: 16, numRuns: 150 },
  );
});

it('numbers every page, and tags a paragraph and a table that run over several', async () => {
  const pdf = writer()
    .write('text', 'x'.repeat(9000))
    .table([{ title: 'Columna' }], [['línea\n'.repeat(150)]]);
  const pages = await pagesOf(pdf);
  expect(pages.join('').match(/x/g)).toHaveLength(9000);
  expect(pages.join('').match(/línea/g)).toHaveLength(150);
  pages.forEach((page, index) => expect(page).toContain(`Página ${index + 1} de ${pages.length}`));

  const proxy = await getDocumentProxy(new Uint8Array(await draw(pdf.outline)));
  const rolesIn = ({ role, children = [] }: any) =>
    role ? [role, ...children.flatMap(rolesIn)] : [];
  const rolesOn = async (page: number) =>
    rolesIn(await (await proxy.getPage(page)).getStructTree());
  expect(await rolesOn(2)).toEqual(['Root', 'Document', 'P']);
  expect((await rolesOn(pages.length)).slice(0, 7)).toEqual([
    'Root',
    'Document',
    'Table',
    'TR',
    'TH',
    'TR',
    'TD',
  ]);
});

it('refuses a document with more pages than the limit, and states it', async () => {
  await expect(
    draw(writer().write('name', 'a\n'.repeat(30 * LIMITS.pdfPages)).outline),
  ).rejects.toThrow('3.000 páginas');
});
