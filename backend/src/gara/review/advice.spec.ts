import { expect, it } from '@jest/globals';
import { adviceIn } from './advice.js';

const CRITERIA = [
  { id: 'a', title: 'Relevancia' },
  { id: 'b', title: 'Diseño' },
];
const PARTS = [{ target: 'title', label: 'Título', text: 'Huerto' }];
const read = (...sugerencias: object[]) =>
  adviceIn(`\`\`\`json\n${JSON.stringify({ nota: 7, sugerencias })}\n\`\`\``, CRITERIA, PARTS);

it("follows the rubric's order, and drops the criteria and parts that do not exist", () => {
  expect(
    read(
      { criterio: 'b', apartados: ['title', 'field:inventado'], texto: 'Concreta.' },
      { criterio: 'z', apartados: [], texto: 'Inventado.' },
      { criterio: 'a', texto: 'Explica.', puntos: 9 },
    ),
  ).toEqual([
    { title: 'Relevancia', suggestions: [{ text: 'Explica.', targets: [] }] },
    {
      title: 'Diseño',
      suggestions: [{ text: 'Concreta.', targets: [{ target: 'title', label: 'Título' }] }],
    },
  ]);
});

it.each(['Le daría 22 puntos.', 'Está en 7/10.', 'Un 18 sobre 30.', 'La nota sería un 8.'])(
  'drops the score in «%s»',
  (score) => {
    const [{ suggestions }] = read({
      criterio: 'a',
      texto: `${score} Añade 3 indicadores antes del 15/10/2027.`,
    });
    expect(suggestions[0].text).toBe('Añade 3 indicadores antes del 15/10/2027.');
  },
);

it.each(['', '   ', '[]', '{"sugerencias": "no"}', '{"sugerencias": []}', '{"sugerencias": ['])(
  'refuses «%s»',
  (answer) => {
    expect(() => adviceIn(answer, CRITERIA, PARTS)).toThrow('unusable');
  },
);

it.each([
  'Fija una satisfacción del alumnado de al menos 8 sobre 10.',
  'Propón subir la nota media del módulo de 6 a 7.',
  'Instala 3 puntos de medición en el taller.',
])('keeps the advice «%s»', (texto) => {
  expect(read({ criterio: 'a', texto })[0].suggestions).toMatchObject([{ text: texto }]);
});

it.each([
  ['Claro, aquí tienes el "objeto {json:\n', ''],
  ['<think>Piden {"sugerencias": []}.</think>', '\nCambia {esto} si quieres.'],
])('reads the advice between «%s» and «%s»', (before, after) => {
  const json = JSON.stringify({ sugerencias: [{ criterio: 'a', texto: 'Cierra la "}".' }] });
  const [{ suggestions }] = adviceIn(before + json + after, CRITERIA, PARTS);
  expect(suggestions).toMatchObject([{ text: 'Cierra la "}".' }]);
});
