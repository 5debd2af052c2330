// Word writes a character of the Symbol or Wingdings font as U+F000 plus its code in that font.
// Pasted text no longer says which font it was, so its place in the line decides.

const FIRST_CODE = 0xf020;

/** Adobe's Symbol encoding from code 0x20, in rows of 32. A space stands where it has no character. */
const SYMBOL = [
  ' !∀#∃%&∋()∗+,−./0123456789:;<=>?',
  '≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_',
  '‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼ ',
  ' '.repeat(32),
  '€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵',
  'ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓',
  '◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪ ⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭ ',
].join('');

/** The Wingdings that Word's AutoCorrect and its tick boxes put anywhere in a line. */
const WINGDINGS: Record<number, string> = {
  0xf04a: '☺',
  0xf04b: '😐',
  0xf04c: '☹',
  0xf052: '☑',
  0xf054: '☒',
  0xf06f: '□',
  0xf09f: '•',
  0xf0a7: '▪',
  0xf0a8: '☐',
  0xf0d8: '➢',
  0xf0df: '←',
  0xf0e0: '→',
  0xf0e1: '↑',
  0xf0e2: '↓',
  0xf0e7: '←',
  0xf0e8: '→',
  0xf0e9: '↑',
  0xf0ea: '↓',
  0xf0ef: '⇦',
  0xf0f0: '⇨',
  0xf0f3: '⇔',
  0xf0fb: '✗',
  0xf0fc: '✓',
  0xf0fd: '☒',
  0xf0fe: '☑',
};

/** The marks of a list's items. Inside a line, the same codes are Symbol's letters and signs. */
const BULLETS: Record<number, string> = {
  0xf02d: '–',
  0xf06c: '●',
  0xf06e: '■',
  0xf071: '❑',
  0xf075: '◆',
  0xf076: '❖',
  0xf0ae: '→',
  0xf0de: '⇒',
};

export function isBullet(character: string): boolean {
  return character.charCodeAt(0) in BULLETS;
}

/** Chooses the bullet for a private character that opens a list's item. */
export function bulletFor(character: string): string {
  const code = character.charCodeAt(0);
  return BULLETS[code] ?? WINGDINGS[code] ?? '•';
}

/** It is empty for a private character of any other font, which means nothing without that font. */
export function symbolFor(character: string): string {
  const code = character.charCodeAt(0);
  return WINGDINGS[code] ?? SYMBOL[code - FIRST_CODE] ?? '';
}
