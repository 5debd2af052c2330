import { expect, it } from '@jest/globals';
import { FORM } from '../../../test/support/samples.js';
import { answerFault } from './answers.js';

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
  expect(answerFault(field, answer)).toBe(message);
});

it('takes answers at their limits, and none for an optional field', () => {
  expect(
    [
      answerFault(number, 1),
      answerFault(number, 500),
      answerFault({ ...number, min: 0 }, 0),
      answerFault(choice, 'verde'),
      answerFault(choice, undefined),
    ].filter(Boolean),
  ).toEqual([]);
});

it('counts an emoji or any line end as one character', () => {
  expect(answerFault(text, '😀\r\n'.repeat(50))).toBeUndefined();
  expect(answerFault(text, '😀\r\n'.repeat(51))).toContain('Tiene 102');
});
