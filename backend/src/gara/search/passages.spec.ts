import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { convocatoriasFor } from './convocatoria-nearness.js';
import { markdownPassages, documentPassages, shortened } from './passages.js';

const pdfPassages = (pages: string[]) =>
  documentPassages({ pages, headings: [], hasPageNumbers: true });

it('cuts Markdown at its headings, without its marks', () => {
  expect(
    markdownPassages('Preámbulo\r\n\r\n## **Objeto**\r\n\r\n- Un *huerto*\r\n### Vacío', 'Bases'),
  ).toEqual([
    { title: 'Bases', body: 'Preámbulo', anchor: '' },
    { title: 'Objeto', body: 'Un huerto', anchor: '' },
  ]);
});

it('cuts a PDF at its articles and pages, but not at a reference to an article', async () => {
  const pages = [
    'Portada\nArtículo 1. Objeto.\nLo que dice el\nartículo 5 de la ley',
    'sigue aquí.\nSegunda.- Gastos\nSolo material.',
    '',
  ];
  expect(await pdfPassages(pages)).toEqual([
    { title: 'Página 1', body: 'Portada', anchor: '#page=1' },
    { title: 'Artículo 1. Objeto', body: 'Lo que dice el artículo 5 de la ley', anchor: '#page=1' },
    { title: 'Artículo 1. Objeto (2)', body: 'sigue aquí.', anchor: '#page=2' },
    { title: 'Segunda.- Gastos', body: 'Solo material.', anchor: '#page=2' },
  ]);
});

it('keeps an article whose text starts on the line of its number', async () => {
  const [{ title, body }] = await pdfPassages([
    'Artículo 2. El plazo es de un mes.\nArtículo 3. Pago\nPor anticipado.',
  ]);
  expect(`${title} ${body}`).toContain('El plazo es de un mes');
});

it('splits a long text into short passages with titles of their own, and loses none of it', () => {
  const text = fc.array(fc.constantFrom('plazo ', 'fin. ', '\n', 'x'.repeat(700)), {
    maxLength: 40,
  });
  return holds(
    fc.property(text, (parts) => {
      const passages = shortened([{ title: 'Objeto', body: parts.join(''), anchor: '' }]);
      const letters = (pieces: string[]) => pieces.join('').replace(/\s/g, '');
      expect(letters(passages.map(({ body }) => body))).toBe(letters(parts));
      expect(passages.filter(({ body }) => body.length > 1200)).toEqual([]);
      expect(new Set(passages.map(({ title }) => title)).size).toBe(passages.length);
    }),
  );
});

it("prefers the call that a question names, and else the open and the user's own", () => {
  const convocatorias = [
    { id: 1, title: 'Talleres sostenibles 2025', status: 'resuelta' as const },
    { id: 2, title: 'Talleres sostenibles 2026', status: 'en_curso' as const },
    { id: 3, title: 'Aulas de emprendimiento', status: 'en_curso' as const },
  ];
  const order = (question: string) =>
    convocatoriasFor(question, convocatorias, [3]).map(({ convocatoria }) => convocatoria.id);
  expect(order('¿cuándo cierra?')).toEqual([3, 2, 1]);
  expect(order('crédito de talleres sostenibles')).toEqual([2, 1]);
  expect(order('crédito de TALLERES SOSTENIBLES 2025')).toEqual([1]);
});
