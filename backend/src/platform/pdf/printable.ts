/** Word pastes its bullets as private characters of the Symbol and Wingdings fonts. */
const WORD_BULLETS = /[\uf0a7\uf0b7\uf0d8\uf0fc\uf076]/g;
const INVISIBLE = /[^\P{Cc}\n]|\p{Default_Ignorable_Code_Point}/gu;

/** What the font lacks becomes «�»: the font's own empty box upsets the width of its line. */
export function printable(text: string, hasGlyph: (codePoint: number) => boolean): string {
  return text
    .normalize('NFC')
    .replaceAll('\t', '    ')
    .replace(/[\v\f\u2028\u2029]/g, '\n')
    .replace(WORD_BULLETS, '•')
    .replace(INVISIBLE, '')
    .replace(/[^\n -~]/gu, (character) =>
      hasGlyph(character.codePointAt(0) as number) ? character : '\ufffd',
    );
}

const UNBROKEN = /(?:[^ \n]| (?![\p{L}\p{N}])){200,}/gu;

/**
 * PDFKit wraps a run with no word breaks in quadratic time and memory, enough for one pasted
 * answer to stall the server. Zero-width spaces give it places to break.
 */
export function breakable(text: string): string {
  return text
    .replace(/ {100,}/g, ' ')
    .replace(UNBROKEN, (run) => run.replace(/.{20}(?=.)/gsu, '$&\u200b'));
}
