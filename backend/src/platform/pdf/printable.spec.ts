import { expect, it } from '@jest/globals';
import { breakable, printable } from './printable.js';

it('keeps what the font has, marks what it lacks and drops what is not seen', () => {
  const hasGlyph = (codePoint: number) => codePoint < 0x3000;
  expect(printable('Łódź ș € → Я', hasGlyph)).toBe('Łódź ș € → Я');
  expect(printable('中 🙂\ufe0f', hasGlyph)).toBe('\ufffd \ufffd');
  expect(printable('\uf0b7\tuno\r\ndos\vtres\u200b', hasGlyph)).toBe('•    uno\ndos\ntres');
});

it('leaves prose, a digest and an address as they are', () => {
  const text = `${'Uno, dos y tres. '.repeat(100)}\n${'f'.repeat(64)} https://portal.test/verificar/${'f'.repeat(32)}`;
  expect(breakable(text)).toBe(text);
});

it.each(['x', '😀', '. ', 'a\u00a0'])(
  'gives a long run of «%s» places to break, and loses none of it',
  (unit) => {
    const pieces = breakable(unit.repeat(5000)).split('\u200b');
    expect(pieces.join('')).toBe(unit.repeat(5000));
    expect(
      pieces.filter((piece) => [...piece].length > 20 || /\p{Surrogate}/u.test(piece)),
    ).toEqual([]);
  },
);

it('shortens a run of spaces that is longer than a line', () => {
  expect(breakable(`a${' '.repeat(5000)}b`)).toBe('a b');
});
