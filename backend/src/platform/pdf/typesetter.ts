// PDFKit has no fallback from one font to another, and wraps an unbroken text in quadratic time.
import { createRequire } from 'node:module';
import type { Span } from '#platform/text/rich-text';
import { shownText } from '#platform/text/tidy';
import type { Words } from './outline.js';
import { printable } from './printable.js';

const { resolve } = createRequire(import.meta.url);
const dejaVu = (name: string): string => resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`);

/** Embedded, because the standard PDF fonts lack «Ł», «ș» and «→». A font is opened only when needed. */
const FONTS = {
  regular: dejaVu('DejaVuSans'),
  bold: dejaVu('DejaVuSans-Bold'),
  italic: dejaVu('DejaVuSans-Oblique'),
  boldItalic: dejaVu('DejaVuSans-BoldOblique'),
  mono: dejaVu('DejaVuSansMono'),
  emoji: resolve('@expo-google-fonts/noto-emoji/400Regular/NotoEmoji_400Regular.ttf'),
  otherScripts: resolve('@fontsource/unifont/files/unifont-latin-400-normal.woff'),
};

export type Face = keyof typeof FONTS;

export const DEFAULT_FONT = FONTS.regular;

/** A stretch of a line in one font and one direction. */
export interface Run {
  font: string;
  text: string;
  rightToLeft: boolean;
  link?: string;
}

/** One character as a reader counts them. Its width is for a size of one point. */
interface Letter extends Run {
  width: number;
}

/** PDFKit's current font, which its types leave out. */
interface WithFont {
  _font: { font: { hasGlyphForCodePoint: (codePoint: number) => boolean } };
}

// The compiler's target has no literal for the flag that knows whole emoji.
const LETTERS = new RegExp(String.raw`[ -~](?!\p{M})|\p{RGI_Emoji}|.\p{M}{0,8}`, 'gsv');
const EMOJI = new RegExp(String.raw`^\p{RGI_Emoji}$`, 'v');
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;
const BREAKS_AFTER = /^[ \p{Dash_Punctuation}]$/u;

/** Chooses a font for each character, and breaks text into lines. */
export class Typesetter {
  private readonly known = new Map<Face, Map<string, Letter>>();

  constructor(private readonly pdf: PDFKit.PDFDocument) {}

  /** It breaks after a space or a dash, and inside a word only if the word is longer than a line. */
  lines(words: Words, face: Face, size: number, width: number): Run[][] {
    const paragraphs: Letter[][] = [[]];
    for (const span of typeof words === 'string' ? [{ text: printable(words) }] : words) {
      const { link } = span;
      const own = faceOf(span, face);
      for (const [index, part] of shownText(span.text).split('\n').entries()) {
        if (index > 0) paragraphs.push([]);
        for (const one of part.match(LETTERS) ?? []) {
          const letter = this.letter(one, own);
          paragraphs.at(-1)?.push(link ? { ...letter, link } : letter);
        }
      }
    }
    return paragraphs.flatMap((letters) => brokenAt(letters, width / size).map(runsOf));
  }

  private letter(text: string, face: Face): Letter {
    let letters = this.known.get(face);
    if (!letters) this.known.set(face, (letters = new Map<string, Letter>()));
    let letter = letters.get(text);
    if (!letter) letters.set(text, (letter = this.measure(text, face)));
    return letter;
  }

  private measure(typed: string, face: Face): Letter {
    const isEmoji = EMOJI.test(typed);
    const seen = typed.replace(UNSEEN, '');
    const faces: Face[] = [face, 'regular', 'emoji', 'otherScripts'];
    const chosen = (isEmoji ? ['emoji' as const, ...faces] : faces).find((one) =>
      this.has(one, seen),
    );
    // The bold and italic letters of an equation are plain ones in another dress.
    const plain = seen.normalize('NFKC');
    if (!chosen && plain !== seen) return this.measure(plain, face);
    // The joiners of an emoji make one picture of several. What no font has is named, not lost.
    const text = chosen ? (isEmoji && chosen === 'emoji' ? typed : seen) : codePointsOf(seen);
    const font = FONTS[chosen ?? face];
    const width = this.pdf.font(font).fontSize(1).widthOfString(text);
    return { font, text, width, rightToLeft: RIGHT_TO_LEFT.test(text) };
  }

  private has(face: Face, text: string): boolean {
    const { font } = (this.pdf.font(FONTS[face]) as unknown as WithFont)._font;
    return [...text].every((one) => font.hasGlyphForCodePoint(one.codePointAt(0) as number));
  }
}

function faceOf({ bold, italic }: Span, face: Face): Face {
  if (bold || face === 'bold') return italic ? 'boldItalic' : 'bold';
  return italic ? 'italic' : face;
}

function codePointsOf(text: string): string {
  const hex = (one: string): string => (one.codePointAt(0) as number).toString(16).toUpperCase();
  return [...text].map((one) => `[U+${hex(one).padStart(4, '0')}]`).join('');
}

function brokenAt(letters: readonly Letter[], room: number): Letter[][] {
  const lines: Letter[][] = [];
  let [start, lastBreak, width, widthAtBreak] = [0, 0, 0, 0];
  letters.forEach((letter, index) => {
    // A space may hang past the edge. After a break, what is carried over may itself fill a line.
    while (letter.text !== ' ' && index > start && width + letter.width > room) {
      const hasBreak = lastBreak > start;
      const end = hasBreak ? lastBreak : index;
      lines.push(letters.slice(start, end));
      [start, width] = [end, hasBreak ? width - widthAtBreak : 0];
    }
    width += letter.width;
    const isSign = letter.text !== ' ' && (letters[index - 1]?.text ?? ' ') === ' ';
    if (BREAKS_AFTER.test(letter.text) && !isSign) [lastBreak, widthAtBreak] = [index + 1, width];
  });
  return [...lines, letters.slice(start)];
}

function runsOf(letters: readonly Letter[]): Run[] {
  const runs: (Omit<Run, 'text'> & { texts: string[] })[] = [];
  letters.forEach(({ font, text, link, rightToLeft: own }, index) => {
    const last = runs.at(-1);
    // A space between two Arabic or Hebrew words goes with them, so that they keep their order.
    const rightToLeft =
      own || (text === ' ' && !!last?.rightToLeft && !!letters[index + 1]?.rightToLeft);
    if (last?.font === font && last.rightToLeft === rightToLeft && last.link === link)
      last.texts.push(text);
    else runs.push({ font, rightToLeft, link, texts: [text] });
  });
  return runs.map(({ texts, ...run }) => ({ ...run, text: texts.join('') }));
}
