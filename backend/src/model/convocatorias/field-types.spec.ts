import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { FIELD_TYPE_CASES, USUAL_TRAITS } from '#test/fixtures/field-types';
import { field, messagesOf, rows } from '#test/support/forms';
import { holds } from '#test/support/properties';
import { answerFaults, CELL_TYPES, FIELD_TYPES, rulesOf } from './field-types.js';

const faultsOf = (question, answer) => messagesOf(answerFaults(question, answer));

it.each(FIELD_TYPES)('gives %s the traits that the browser counts on', (type) => {
  const { holds, identifies, settings, isFigure, fixedAnswers } = rulesOf({ type });
  expect({ holds, identifies, settings, isFigure, fixedAnswers }).toEqual({
    ...USUAL_TRAITS,
    ...FIELD_TYPE_CASES[type].traits,
  });
});

describe.each(CELL_TYPES)('a field of type %s', (type) => {
  const question = field('f', type);

  it('takes right answers, and gives one reason for each wrong one', () => {
    const { right, wrong } = FIELD_TYPE_CASES[type];
    expect(right.flatMap((answer) => faultsOf(question, answer))).toEqual([]);
    expect(wrong.filter((answer) => faultsOf(question, answer).length !== 1)).toEqual([]);
  });

  it('may be left blank only if it is optional', () => {
    for (const blank of [undefined, '', ' \n', []]) {
      expect(faultsOf(question, blank)).toHaveLength(1);
      expect(faultsOf({ ...question, required: false }, blank)).toEqual([]);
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
      expect(faultsOf(field('f', type), answer).join('|')).toMatch(/^([A-Z][^|]+\.)?$/);
    }),
  );
});

it('bounds an amount in euros, and the options ticked', () => {
  const [money, many] = [
    field('f', 'money', { max: 150_000 }),
    field('f', 'multi_choice', { min: 2, max: 2 }),
  ];
  expect(faultsOf(money, 150_000)).toEqual([]);
  expect(faultsOf(money, 150_001)).toEqual(['No puede ser mayor que 1.500,00\u00a0€.']);
  expect([['a'], ['a', 'b'], ['a', 'b', 'c']].map((ticked) => faultsOf(many, ticked))).toEqual([
    ['Marca al menos 2.'],
    [],
    ['Marca 2 como mucho.'],
  ]);
});

it('needs a required declaration ticked, and nothing from a notice', () => {
  const faults = (required: boolean) =>
    [true, false, undefined, 'sí'].map(
      (answer) => faultsOf(field('f', 'declaration', { required }), answer).length,
    );
  expect(faults(true)).toEqual([0, 1, 1, 1]);
  expect(faults(false)).toEqual([0, 0, 0, 1]);
  expect(faultsOf(field('f', 'notice'), undefined)).toEqual([]);
});

describe('a table', () => {
  const table = field('t', 'table', {
    columns: [field('tarea', 'short_text'), field('fin', 'date', { required: false })],
  });
  const filled = (count: number) => rows(...Array(count).fill({ tarea: 'a' }));

  it('gives the row and the column as data', () => {
    expect(answerFaults(table, rows({}, { tarea: 'a', fin: 'mañana' }))).toMatchObject([
      { place: { entryId: 'r1', inputs: ['fin'], message: 'No es una fecha válida.' } },
    ]);
  });

  it('names the row, as numbered on the screen, and the column at fault', () => {
    expect(faultsOf(table, rows({}, { fin: 'mañana' }, { tarea: 'a' }))).toEqual([
      'Fila 2, «tarea»: Escribe una respuesta.',
      'Fila 2, «fin»: No es una fecha válida.',
    ]);
  });

  it('does not count blank rows, or cells of columns that it does not have', () => {
    const blank = rows({}, { tarea: ' ' }, { antigua: 'a' });
    expect(faultsOf(table, blank)).toEqual(['Rellena al menos una fila.']);
    expect(faultsOf({ ...table, required: false }, blank)).toEqual([]);
  });

  it('has its bounds once it has a row, even if it is optional', () => {
    const bounded = { ...table, required: false, min: 2, max: 3 };
    expect([0, 1, 2, 3, 4].map((count) => faultsOf(bounded, filled(count)))).toEqual([
      [],
      ['Rellena al menos 2 filas.'],
      [],
      [],
      ['Tiene 4 filas y el máximo es 3.'],
    ]);
  });
});
