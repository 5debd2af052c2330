import { describe, expect, it } from 'vitest';
import { formatMoney, parseDecimal } from './numbers';
import { characterCount, matchesSearch } from './text';

describe('parseDecimal', () => {
  it.each([
    ['1234.5', 1234.5],
    ['1234,5', 1234.5],
    ['1.234,50 €', 1234.5],
    ['1.234', 1234],
    ['1.234.567', 1234567],
    ['0.125', 0.125],
    ['12,', 12],
    ['-3', -3],
  ])('reads %s', (typed, value) => expect(parseDecimal(typed)).toBe(value));

  it.each(['', 'doce', '1,234.5', '1.2.3', '1e5', '-'])('refuses «%s»', (typed) =>
    expect(parseDecimal(typed)).toBeUndefined(),
  );

  it('reads back every amount that the portal prints', () => {
    for (let cents = 0; cents < 1e11; cents = cents * 3 + 7) {
      expect(Math.round(parseDecimal(formatMoney(cents))! * 100)).toBe(cents);
    }
  });
});

it('groups thousands from the first one', () =>
  expect(formatMoney(123_456)).toBe('1.234,56\u00a0€'));

it('counts a line end and an emoji as one character each', () =>
  expect(characterCount('a\r\n🙂')).toBe(3));

it('searches by words, without regard to accents or case', () => {
  expect(matchesSearch('IES JOAQUÍN ARTILES', 'artiles joaquin')).toBe(true);
  expect(matchesSearch('IES JOAQUÍN ARTILES', 'Artiles, I.E.S.')).toBe(true);
  expect(['Al 100%', 'Al 100'].map((text) => matchesSearch(text, '%'))).toEqual([true, false]);
  expect(matchesSearch('IES JOAQUÍN ARTILES', 'joaquina')).toBe(false);
});
