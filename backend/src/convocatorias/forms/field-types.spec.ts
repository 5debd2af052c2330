import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { field, rows } from '#test/support/forms';
import { holds } from '#test/support/properties';
import { CELL_TYPES } from '#model/convocatorias/form';
import { answerFaults } from './answers.js';

const ANSWERS: Record<(typeof CELL_TYPES)[number], { right: any[]; wrong: any[] }> = {
  short_text: { right: ['a', 'Ł → €'], wrong: [1, true, ['a'], 'a'.repeat(50_001)] },
  long_text: { right: ['a\nb'], wrong: [0, false] },
  number: { right: [0, -3, 12.5], wrong: ['12', true, ['a']] },
  money: { right: [0, 123_450], wrong: [-1, 12.5, '12,50', 100_000_000_001] },
  date: { right: ['2028-02-29'], wrong: ['2026-02-29', '15/03/2026', '0026-03-15', 20_260_315] },
  yes_no: { right: [true, false], wrong: ['true', 1] },
  choice: { right: ['a'], wrong: ['z', ['a'], 0] },
  multi_choice: { right: [['a'], ['c', 'a']], wrong: ['a', ['a', 'z'], ['a', 'a'], true] },
  center: { right: [1], wrong: [0, 1.5, '1'] },
  family: { right: [1], wrong: [-1, 2_147_483_648] },
  email: {
    right: ['ana@centro.es', ' ana@centro.es '],
    wrong: ['ana', 'ana@centro', 'a@b.es, c@d.es', 1],
  },
  phone: {
    right: ['922 12 34 56', '+34 (922) 123-456'],
    wrong: ['92212345', 'llámame', 922_123_456],
  },
  url: {
    right: ['https://centro.es/a?b=c', 'www.centro.es'],
    wrong: ['javascript:alert(1)', 'ftp://centro.es', 'mi web'],
  },
  tax_id: { right: ['12345678Z', 'b-12345674'], wrong: ['12345678A', 12_345_678] },
  file: { right: [7], wrong: ['memoria.pdf', 0] },
};

describe.each(CELL_TYPES)('a field of type %s', (type) => {
  const question = field('f', type);

  it('takes right answers, and gives one reason for each wrong one', () => {
    const { right, wrong } = ANSWERS[type];
    expect(right.flatMap((answer) => answerFaults(question, answer))).toEqual([]);
    expect(wrong.filter((answer) => answerFaults(question, answer).length !== 1)).toEqual([]);
  });

  it('may be left blank only if it is optional', () => {
    for (const blank of [undefined, '', ' \n', []]) {
      expect(answerFaults(question, blank)).toHaveLength(1);
      expect(answerFaults({ ...question, required: false }, blank)).toEqual([]);
    }
  });
});

it('judges any text, figure or list for any type, in a whole sentence', () => {
  const cell = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.double({ noNaN: true }),
    fc.boolean(),
    fc.array(fc.string()),
  );
  holds(
    fc.property(fc.constantFrom(...CELL_TYPES), cell, (type, answer) => {
      expect(answerFaults(field('f', type), answer).join('|')).toMatch(/^([A-Z][^|]+\.)?$/);
    }),
  );
});

it('bounds an amount in euros, and the options ticked', () => {
  const [money, many] = [
    field('f', 'money', { max: 150_000 }),
    field('f', 'multi_choice', { min: 2, max: 2 }),
  ];
  expect(answerFaults(money, 150_000)).toEqual([]);
  expect(answerFaults(money, 150_001)).toEqual(['No puede ser mayor que 1.500,00\u00a0€.']);
  expect([['a'], ['a', 'b'], ['a', 'b', 'c']].map((ticked) => answerFaults(many, ticked))).toEqual([
    ['Marca al menos 2.'],
    [],
    ['Marca 2 como mucho.'],
  ]);
});

it('needs a required declaration ticked, and nothing from a notice', () => {
  const faults = (required: boolean) =>
    [true, false, undefined, 'sí'].map(
      (answer) => answerFaults(field('f', 'declaration', { required }), answer).length,
    );
  expect(faults(true)).toEqual([0, 1, 1, 1]);
  expect(faults(false)).toEqual([0, 0, 0, 1]);
  expect(answerFaults(field('f', 'notice'), undefined)).toEqual([]);
});

describe('a table', () => {
  const table = field('t', 'table', {
    columns: [field('tarea', 'short_text'), field('fin', 'date', { required: false })],
  });
  const filled = (count: number) => rows(...Array(count).fill({ tarea: 'a' }));

  it('names the row, as numbered on the screen, and the column at fault', () => {
    expect(answerFaults(table, rows({}, { fin: 'mañana' }, { tarea: 'a' }))).toEqual([
      'Fila 2, «tarea»: Escribe una respuesta.',
      'Fila 2, «fin»: No es una fecha válida.',
    ]);
  });

  it('does not count blank rows, or cells of columns that it does not have', () => {
    const blank = rows({}, { tarea: ' ' }, { antigua: 'a' });
    expect(answerFaults(table, blank)).toEqual(['Rellena al menos una fila.']);
    expect(answerFaults({ ...table, required: false }, blank)).toEqual([]);
  });

  it('has its bounds once it has a row, even if it is optional', () => {
    const bounded = { ...table, required: false, min: 2, max: 3 };
    expect([0, 1, 2, 3, 4].map((count) => answerFaults(bounded, filled(count)))).toEqual([
      [],
      ['Rellena al menos 2 filas.'],
      [],
      [],
      ['Tiene 4 filas y el máximo es 3.'],
    ]);
  });
});
