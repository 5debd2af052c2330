import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { TEMPLATES } from './catalog.js';
import { filled, filledAsText, templateFault } from './template.js';

const KIND = {
  title: '',
  purpose: '',
  shipped: '',
  variables: { organo: '', recursos: '' },
  required: ['recursos'],
};

it.each(Object.entries(TEMPLATES))('ships a template for %s that it would accept', (_key, kind) => {
  expect(templateFault(kind.shipped, kind)).toBeUndefined();
});

it('numbers the points of each section, leaving out those that have nothing to say', () => {
  const template =
    '# Hechos\n1. Uno.\n2. {{nada}}\n3. Dos, {{algo}}.\n\n# Vacío\n{{nada}}\n# Resuelvo\n7) Otro.';
  expect(filled(template, { algo: 'sí', nada: '' })).toEqual([
    { isHeading: true, text: 'Hechos' },
    { isHeading: false, text: 'Primero. Uno.' },
    { isHeading: false, text: 'Segundo. Dos, sí.' },
    { isHeading: true, text: 'Resuelvo' },
    { isHeading: false, text: 'Primero. Otro.' },
  ]);
});

it('keeps a line that has one value, so that an empty one cannot take the appeals with it', () => {
  expect(filledAsText('{{nada}} {{recursos}}', { recursos: 'Alzada.' })).toBe('Alzada.');
});

it('reads a variable as a word processor leaves it', () => {
  expect(filledAsText('{{ Órgano }}\r\n{{RECURSOS}}', { organo: 'A', recursos: 'B' })).toBe(
    'A\n\nB',
  );
  expect(templateFault('{{ Órgano }} {{RECURSOS}}', KIND)).toBeUndefined();
});

it('writes any value as it is, and never as a heading, a point or a variable', () => {
  const tricky = fc.constantFrom(
    '{{secreto}}',
    '# Título',
    '1. Punto',
    '$& $1',
    '{% include "x" %}',
    '\n# Otro\n',
  );
  const value = fc.array(fc.oneof(tricky, fc.string())).map((parts) => `${parts.join('')}.`.trim());
  holds(
    fc.property(value, (titulo) => {
      expect(filled('{{titulo}}', { titulo, secreto: 'no' })).toEqual([
        { isHeading: false, text: titulo },
      ]);
    }),
  );
});

it.each([
  ['{{recursos}} {{importe}}', 'no tiene {{importe}}'],
  ['{{recursos}} {{constructor}}', 'no tiene {{constructor}}'],
  ['{{recursos}} {{organo | upcase}}', 'no tiene {{organo | upcase}}'],
  ['{{recursos}}\n{organo}}', 'línea 2 hay una llave suelta'],
  ['{{recursos}}\n{% include "/etc/hosts" %}', 'línea 2 hay una llave suelta'],
  ['{{organo}}', 'tiene que llevar {{recursos}}'],
])('refuses %j', (text, fault) => {
  expect(templateFault(text, KIND)).toContain(fault);
});
