import { expect, it } from '@jest/globals';
import { isPhone, isWebAddress } from './contact.js';
import { plainEmail } from './tidy.js';

it.each([
  ['\u202d600 12 34 56\u202c', true],
  ['+34\u00a0600\u201112\u201134\u201156', true],
  ['(+34) 928/12.34.56', true],
  ['928 12 34 56 ext. 204', true],
  ['６００１２３４５６', true],
  ['000000000000', true],
  ['600 12 34', false],
  ['llama al 600123456', false],
])('decides that «%s» is a telephone: %s', (typed, expected) => {
  expect(isPhone(typed)).toBe(expected);
});

it.each([
  ['\u200ewww.ies\u2011teide.es', true],
  ['https://www.youtube.com/@iesteide?de=ana@centro.es', true],
  ['ana@centro.es', false],
  ['https://ana@centro.es', false],
  ['mailto:ana@centro.es', false],
])('decides that «%s» is a web address: %s', (typed, expected) => {
  expect(isWebAddress(typed)).toBe(expected);
});

it.each([
  '\u202aSofia-Gil@centro.es\u202c',
  'sofia\u200b-gil\u200e@centro.es\u00a0',
  'so\ufb01a\u2011gil＠centro.es',
])('reads «%s» as the same address', (typed) => {
  expect(plainEmail(typed)).toBe('sofia-gil@centro.es');
});
