import { expect, it } from '@jest/globals';
import { nextTitle } from './convocatoria-duplication.service.js';

it.each([
  ['Innovación 2026', 'Innovación 2027'],
  ['Curso 2026-27', 'Curso 2027-28'],
  ['Curso 2008/09', 'Curso 2009/10'],
  ['Curso 2026/2027', 'Curso 2027/2028'],
  ['Ayudas 2026-03 (marzo)', 'Ayudas 2027-03 (marzo)'],
  ['Aula 120260', 'Aula 120260 (copia)'],
])('follows «%s» with «%s»', (title, next) => {
  expect(nextTitle(title)).toBe(next);
});

it("keeps a copy's title within the limit, in whole characters", () => {
  expect(nextTitle('😀'.repeat(200))).toBe(`${'😀'.repeat(190)} (copia)`);
});
