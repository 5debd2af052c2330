import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { portableName, UniquePaths } from './portable-names.js';

it.each([
  ['Memoria año Ñ (1).pdf', 'Memoria año Ñ (1).pdf'],
  [`${'a'.repeat(246)}.pdf`, `${'a'.repeat(36)}.pdf`],
  ['¿Qué: "sí"?.pdf', '¿Qué- -sí--.pdf'],
  ['../../etc/passwd', '-..-etc-passwd'],
  ['CON.pdf', '_CON.pdf'],
  ['Fin del curso... ', 'Fin del curso'],
  ['...', 'sin nombre'],
])('turns %s into a name that Windows takes', (name, portable) => {
  expect(portableName(name, 40)).toBe(portable);
});

it('gives any names short, harmless and distinct paths', () => {
  const name = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 60 }),
    fc.constantFrom('a.pdf', 'A.PDF', 'a (2).pdf', 'nul'),
  );
  holds(
    fc.property(fc.array(name), (names) => {
      const paths = new UniquePaths();
      const portable = names.map((one) => portableName(one, 40));
      for (const one of portable) {
        expect(one).toMatch(/^[^\\/:*?"<>|\p{C}]+$/u);
        expect(one).not.toMatch(/^[ .]|[ .]$|^nul$/);
        expect(one.length).toBeLessThanOrEqual(40);
      }
      expect(new Set(portable.map((one) => paths.claim(one).toUpperCase())).size).toBe(
        names.length,
      );
    }),
  );
});
