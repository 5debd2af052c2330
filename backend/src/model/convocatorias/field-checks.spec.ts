import { expect, it } from '@jest/globals';
import { messagesOf } from '#test/support/forms';
import { FORM } from '#test/support/samples';
import { answerFaults } from './field-types.js';

const faultsOf = (question, answer) => messagesOf(answerFaults(question, answer));

const [text, number, choice, file] = FORM.sections[0].fields;

it.each([
  [text, undefined, 'Escribe una respuesta.'],
  [text, ' \n', 'Escribe una respuesta.'],
  [text, 7, 'Escribe un texto.'],
  [text, 'a'.repeat(101), 'Tiene 101 caracteres y el máximo es 100.'],
  [number, '12,', 'Escribe un número, como 25 o 12,5.'],
  [number, 0, 'No puede ser menor que 1.'],
  [number, 500.5, 'No puede ser mayor que 500.'],
  [choice, 'otra', 'Elige una de las opciones.'],
  [file, undefined, 'Adjunta un archivo.'],
])('explains faulty answer %#', (field, answer, message) => {
  expect(faultsOf(field, answer)).toEqual([message]);
});

it('takes answers at their limits, and none for an optional field', () => {
  expect(
    [
      faultsOf(number, 1),
      faultsOf(number, 500),
      faultsOf({ ...number, min: 0 }, 0),
      faultsOf(choice, 'verde'),
      faultsOf(choice, undefined),
    ].flat(),
  ).toEqual([]);
});

it('counts an emoji or any line end as one character, as the browser does', () => {
  expect(faultsOf(text, '😀\r\n'.repeat(50))).toEqual([]);
  expect(faultsOf(text, '😀\r\n'.repeat(51))).toEqual([expect.stringContaining('Tiene 102')]);
});
