import { expect, it } from '@jest/globals';
import { budgetLine, content, FORM } from '#test/support/samples';
import { applyChanges } from './apply-changes.js';

const apply = (changes: object) => applyChanges(FORM, content(), changes);

it('changes only what a save names', () => {
  expect(apply({})).toEqual(content());
  expect(apply({ centerId: null, familyIds: [10, 9, 10] })).toEqual(
    content({ centerId: null, familyIds: [9, 10] }),
  );
});

it('merges answers, removes empty ones, keeps a zero and evens out line ends', () => {
  expect(
    apply({ answers: { resumen: 'a\r\nb', alumnado: 0, memoria: null, linea: '' } }).answers,
  ).toEqual({ resumen: 'a\nb', alumnado: 0 });
});

it.each([
  [{ answers: { memoria: 'un texto' } }, 'debe ser un archivo'],
  [{ budget: [budgetLine(1), budgetLine(2)] }, 'mismo identificador'],
  [{ budget: [budgetLine(100_000_000_000, 'material', { units: 2 })] }, 'no puede superar'],
  [
    { answers: Object.fromEntries(Array.from({ length: 600 }, (_, n) => [`c${n}`, 1])) },
    'demasiadas',
  ],
])('refuses what no form could have produced (%#)', (changes, words) => {
  expect(() => apply(changes)).toThrow(words);
});
