import { expect, it } from 'vitest';
import { faultsAt } from './sheet';

const problems = [
  ['team', 'ana', 'name', 'Falta el nombre.'],
  ['team', 'ana', 'centerId', 'Falta el centro.'],
  ['team', 'luis', 'email', 'Su correo está repetido.'],
  ['field:plan', 'r2', 'fin', 'Elige una fecha.'],
].map(([target, entryId, input, message]) => ({
  ...{ target, label: '', message: 'Cualquier frase.' },
  place: { entryId, inputs: [input], message },
}));
const sheet = {
  problems: [...problems, { target: 'team', label: '', message: 'De todo el equipo.' }],
};

it('gives each card its own problems, and none that is about the whole list', () => {
  expect(faultsAt(sheet, 'team', 'ana')).toEqual(['Falta el nombre.', 'Falta el centro.']);
  expect(faultsAt(sheet, 'team', 'eva')).toEqual([]);
});

it('finds a cell by its table, row and column', () => {
  expect(faultsAt(sheet, 'field:plan', 'r2', 'fin')).toEqual(['Elige una fecha.']);
  expect(faultsAt(sheet, 'field:plan', 'r1', 'fin')).toEqual([]);
  expect(faultsAt(sheet, 'field:plan', 'r2', 'inicio')).toEqual([]);
  expect(faultsAt(sheet, 'field:otra', 'r2', 'fin')).toEqual([]);
});
