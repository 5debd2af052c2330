import { expect, it } from '@jest/globals';
import { printable } from './printable.js';

it('keeps what the font has, marks what it lacks and drops what is not seen', () => {
  const hasGlyph = (codePoint: number) => codePoint < 0x3000;
  expect(printable('Łódź ș € → Я', hasGlyph)).toBe('Łódź ș € → Я');
  expect(printable('中 🙂\ufe0f', hasGlyph)).toBe('\ufffd \ufffd');
  expect(printable('\uf0b7\tuno\r\ndos\vtres\u200b', hasGlyph)).toBe('•    uno\ndos\ntres');
});
