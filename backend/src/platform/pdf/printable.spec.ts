import { expect, it } from '@jest/globals';
import { printable } from './printable.js';

it("turns Word's symbols and breaks into real ones", () => {
  expect(printable('\uf0b7 Idea \uf0e0 prototipo\r\ntaller\vaula\u200b')).toBe(
    '• Idea → prototipo\ntaller\naula',
  );
});

it('shortens runs of spaces and of blank lines that would only fill pages', () => {
  expect(printable(`a${' '.repeat(5000)}b${' \n'.repeat(5000)}c\n`)).toBe('a b\n\n\nc');
});

it('keeps an amount with its «€»', () => {
  expect(printable('5,00\u00a0€')).toBe('5,00\u00a0€');
});
