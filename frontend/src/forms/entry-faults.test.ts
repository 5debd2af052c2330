import { expect, it } from 'vitest';
import { cardFaults, cellFault, isEntryFault } from './entry-faults';

const problems = [
  ['team', 'Persona 1: falta el nombre.'],
  ['team', 'Persona 1: falta el centro.'],
  ['team', 'Persona 12: su correo está repetido.'],
  ['partners', 'Empresa 1: está repetida.'],
  ['partners', 'La modalidad pide al menos 1 centro socio.'],
  ['field:plan', 'Fila 2, «Fin»: Elige una fecha.'],
].map(([target, message]) => ({ target, message, label: '' }));

it('gives each card its own problems, as sentences', () => {
  expect(cardFaults({ problems }, 'team', 'Persona 1')).toEqual([
    'Falta el nombre.',
    'Falta el centro.',
  ]);
  expect(cardFaults({ problems }, 'team', 'Persona 2')).toEqual([]);
  expect(cardFaults({ problems }, 'partners', 'Empresa 1')).toEqual(['Está repetida.']);
});

it('finds a cell by its table, row and column', () => {
  expect(cellFault({ problems }, 'field:plan', 1, { label: 'Fin' })).toBe('Elige una fecha.');
  expect(cellFault({ problems }, 'field:plan', 0, { label: 'Fin' })).toBeUndefined();
  expect(cellFault({ problems }, 'field:otra', 1, { label: 'Fin' })).toBeUndefined();
});

it('leaves under the list only what is about the whole of it', () => {
  expect(problems.map(({ message }) => message).filter((text) => !isEntryFault(text))).toEqual([
    'La modalidad pide al menos 1 centro socio.',
  ]);
});
