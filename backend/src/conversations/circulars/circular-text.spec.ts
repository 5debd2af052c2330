import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { circularBody, circularSubject } from './circular-text.js';

const titled = (...titles: string[]) => titles.map((proyecto) => ({ proyecto, centro: 'IES Uno' }));

it('writes a line once for each project that changes it, and the others once', () => {
  expect(
    circularBody('1. Hola, {{nombre}}, de {{centro}}.\n\n# {{proyecto}}', 'Ana', titled('A', 'B')),
  ).toBe('1. Hola, Ana, de IES Uno.\n\n# A\n# B');
});

it('keeps a subject short however many projects a person has', () => {
  expect(circularSubject('{{proyecto}} en {{centro}}', 'Ana', titled(...'ABCDE'))).toBe(
    'A, B y 3 más en IES Uno',
  );
});

it('takes a title as text, whatever it holds', () =>
  holds(
    fc.property(
      fc.string({ unit: fc.constantFrom('{{', '}}', 'nombre', '$&', 'a', ' ') }),
      (title) => {
        expect(circularBody('«{{proyecto}}»', 'Ana', titled(title))).toBe(`«${title}»`);
      },
    ),
  ));

it('keeps together the lines that speak of one project', () => {
  expect(circularBody('Hola.\n{{proyecto}}\nen {{centro}}\nAdiós.', 'Ana', titled('A', 'B'))).toBe(
    'Hola.\nA\nen IES Uno\n\nB\nen IES Uno\nAdiós.',
  );
});
