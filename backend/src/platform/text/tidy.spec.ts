import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { pastedText } from '#test/support/pasted-text';
import { holds } from '#test/support/properties';
import { cleanText, shownJson, shownText, tidyText } from './tidy.js';

it.each([
  ["Word's bullet and arrow", '\uf0b7\tIdea \uf0e0 prototipo', '• Idea → prototipo'],
  ['other bullets', '\uf0a7\ta\n \uf0fc\tb\n\uf076\tc\n\uf02a\td', '▪ a\n ✓ b\n❖ c\n• d'],
  ['a letter and a bullet of one code', '\uf06c\t\uf06c \uf0b3 5 \uf06dm', '● λ ≥ 5 μm'],
  ['bullets before a space', '\uf076 Punto\n\uf06e Dos\n\uf06c = 5', '❖ Punto\n■ Dos\nλ = 5'],
  [
    'tick boxes',
    'Beca: \uf0a3 No \uf052 Sí, x \uf0a3 y\n\uf0a3\tOtra',
    'Beca: ☐ No ☑ Sí, x ≤ y\n☐ Otra',
  ],
  ['a long text', 'ta\u00adller Ω '.repeat(500), 'taller Ω '.repeat(500)],
  ['signs of Symbol', '\uf057 \uf0b1 \uf0a3 \uf0b0 \uf0d6 \uf0e5', 'Ω ± ≤ ° √ ∑'],
  ['private characters of other fonts', 'a\ue123\u{f0001}b', 'ab'],
  ['line ends', 'a\vb\fc\u2028d\u2029e\r\nf\rg\x85h', 'a\nb\nc\nd\ne\nf\ng\nh'],
  ['spaces, which it does not trim', '\u00a0a\u202f\u3000b\t', ' a  b '],
  ['marks of direction', '\u202d600\u202c \u2066a\u2069\u200e\u061c', '600 a'],
  ['invisible characters', 'Me\u00adca\u200b\u2060\ufeff\u034f\u3164\u{e0041}nos', 'Mecanos'],
  ['joiners and selectors among Latin letters', 'a\u200db\u200cc\ufe0f1\ufe0f', 'abc1'],
  ['controls and what is no character', '\x1b[1;31ma\0\x07\x9f\ud800\uffff\ufffcb', 'ab'],
  ['accents apart from their letters', 'o\u200b\u0301n\u0303', 'óñ'],
  ['a pile of accents', `x${'\u0316'.repeat(500)}`, `x${'\u0316'.repeat(30)}`],
])('cleans %s', (_what, pasted, clean) => {
  expect(cleanText(pasted)).toBe(clean);
});

it.each([
  ['emoji', '👩🏽‍🔧 👨‍👩‍👧 ❤️ ❤️‍🔥 🏳️‍🌈 ☺︎'],
  ['flags and keycaps', '🇪🇸 🏴󠁧󠁢󠁳󠁣󠁴󠁿 1️⃣ #️⃣'],
  ['Persian, Hindi and Japanese', 'می\u200cخواهم क्\u200dष 葛\u{e0100}'],
  ['punctuation', '«1.º» — “m²” – ½…\n\n  fin '],
])('keeps %s', (_what, text) => {
  expect(cleanText(text)).toBe(text);
});

it('shows a stored text with its tabs and no-break spaces', () => {
  expect(shownText('\uf0b7\tPla\u00adcas\t5\u00a0€')).toBe('• Placas\t5\u00a0€');
});

it('makes one line of a text', () => {
  expect(tidyText('\ufeff IES\u00a0 El\vRincón\u200e\n')).toBe('IES El Rincón');
});

it('changes nothing the second time, and leaves nothing that cannot be stored or drawn', () => {
  holds(
    fc.property(pastedText, (text) => {
      const clean = cleanText(text);
      expect(cleanText(clean)).toBe(clean);
      expect(tidyText(tidyText(text))).toBe(tidyText(text));
      expect(clean).not.toMatch(/(?!\n)[\p{Cc}\p{Co}\p{Cs}\p{Bidi_Control}]/u);
    }),
  );
});

it('writes as JSON each text as it is shown, however little of it is unusual', () => {
  const nearlyPlain = fc.string({
    unit: fc.constantFrom(...'a«\\u"\n\t\r\b\f\x1b\u00a0\u0301\u200b'),
  });
  return holds(
    fc.property(fc.oneof(pastedText, nearlyPlain), (text) => {
      const around = (one: string) => ({ texts: [one, 'a"\\', one], [`k${text}`]: one });
      expect(JSON.parse(shownJson(around(text)))).toEqual(around(shownText(text)));
    }),
  );
});
