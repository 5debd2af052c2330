// The browser runs this file too, so it imports nothing from Node.
import { bulletFor, isBullet, symbolFor } from './symbol-fonts.js';

/** Most texts hold only Latin letters and common punctuation, and so have nothing to clean. */
const UNUSUAL = /[^\n -~¡-¬®-ɏ‐-‧€]/;

const LINE_END = /\r\n|[\r\v\f\x85\p{Zl}\p{Zp}]/gu;
const BULLET = /^( *)(\p{Co})(?:\t| (?= ))/gmu;
/** Some programs paste only a space after a bullet, as there would be after a Greek letter. */
const MAYBE_BULLET = /^( *)(\p{Co}) (?=[\p{L}\d¿¡«])/gmu;
/** Wingdings 2's empty box has the code of Symbol's «≤». */
const TICK_BOX = /^\uf0a3(?=\s*\p{L})|\uf0a3(?= ?(?:s[ií]|no)(?!\p{L}))/gimu;
const OTHER_SPACE = /[^\P{Zs} \u00a0]/gu;

const JOINING_SCRIPTS = 'Arab Syrc Mong Nkoo Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Khmr'
  .split(' ')
  .map((script) => String.raw`\p{scx=${script}}`)
  .join('');

/** In these sequences an invisible character changes what is drawn, so it stays. */
const MEANINGFUL = [
  // The flag of a region, such as Scotland's.
  String.raw`\u{1f3f4}[\u{e0030}-\u{e007a}]{3,7}\u{e007f}`,
  // A keycap.
  String.raw`(?<=[#*\d])\ufe0f\u20e3`,
  // An emoji with its style, and its joint with the next one.
  String.raw`[\p{ExtPict}\p{EMod}][\ufe0e\ufe0f]?(?:\u200d(?=\p{ExtPict}))?`,
  // A Persian or Indic letter that must, or must not, join the next one.
  String.raw`[${JOINING_SCRIPTS}](?<!\p{DI}|\p{Cf})\p{Join_Control}`,
  // A variant of an ideograph.
  String.raw`\p{Ideographic}\p{Variation_Selector}`,
].join('|');

/** It includes a terminal's colour codes, and U+FFFC, which stands where a picture was. */
const UNSEEN = String.raw`\x1b\[[\d;]{1,20}m|(?![\n\t])[\p{DI}\p{Cf}\p{Cc}\p{Cs}\p{NChar}\ufffc]`;

const UNSEEN_UNLESS_MEANINGFUL = new RegExp(
  `(?=${UNUSUAL.source})(?:(${MEANINGFUL})|${UNSEEN})`,
  'gu',
);

/** Normalising a run of accents takes quadratic time. Unicode's stream-safe format allows 30. */
const PILED_MARKS = /(\p{M}(?<!\p{M}{2})\p{M}{29})\p{M}+/gu;

/** All that cleaning can change. Greek, arrows and most emoji are unusual, but have none of it. */
const SUSPECT = /[\p{C}\p{M}\p{Z}\p{DI}\ufffc](?<![\n ])/u;

/** Opening or saving a project reads each answer several times, and a million characters take 50 ms. */
const LONG_TEXT = 2000;
const MOST_REMEMBERED = 3_000_000;
let lately = { texts: new Map<string, string>(), characters: 0 };

/**
 * Text as its writer saw it: plain line ends, real characters for Word's symbols, and nothing that
 * cannot be seen. It is for text on its way out, since what was stored unclean cannot always be
 * rewritten. It keeps tabs, and the no-break space that the portal puts before an amount's «€».
 */
export function shownText(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  if (text.length < LONG_TEXT) return mended(text);
  let shown = lately.texts.get(text);
  if (shown === undefined) {
    if (lately.characters > MOST_REMEMBERED) lately = { texts: new Map(), characters: 0 };
    lately.texts.set(text, (shown = mended(text)));
    lately.characters += text.length;
  }
  return shown;
}

/** JSON writes a control character as an escape. A tab and a no-break space are shown as they are. */
const UNUSUAL_IN_JSON = new RegExp(String.raw`${UNUSUAL.source}(?<!\u00a0)|\\[bfru]`, 'g');

/**
 * A value as JSON, with each of its texts as it is shown. Only the unusual texts are read again, since
 * a replacer would take 60 ms over a whole ranking for the sake of one arrow in a title.
 */
export function shownJson(value: unknown): string {
  const json = JSON.stringify(value);
  let [shown, end] = ['', 0];
  for (;;) {
    UNUSUAL_IN_JSON.lastIndex = end;
    const at = UNUSUAL_IN_JSON.exec(json)?.index;
    if (at === undefined) return end === 0 ? json : shown + json.slice(end);
    const start = quoteNear(json, at, -1);
    shown += json.slice(end, start);
    end = quoteNear(json, at, 1) + 1;
    const literal = json.slice(start, end);
    const isKey = json[end] === ':';
    shown += isKey ? literal : JSON.stringify(shownText(JSON.parse(literal) as string));
  }
}

/** From within a string of a JSON text: the quote that opens it, or the one that closes it. */
function quoteNear(json: string, from: number, step: -1 | 1): number {
  for (let at = from; ; at += step) {
    at = step > 0 ? json.indexOf('"', at) : json.lastIndexOf('"', at);
    let backslashes = 0;
    while (json[at - backslashes - 1] === '\\') backslashes += 1;
    if (backslashes % 2 === 0) return at;
  }
}

function mended(text: string): string {
  if (!SUSPECT.test(text)) return text.normalize('NFC');
  return text
    .replace(LINE_END, '\n')
    .replace(TICK_BOX, '☐')
    .replace(MAYBE_BULLET, (all, indent: string, mark: string) =>
      isBullet(mark) ? `${indent}${bulletFor(mark)} ` : all,
    )
    .replace(BULLET, (_all, indent: string, mark: string) => `${indent}${bulletFor(mark)} `)
    .replace(/\p{Co}/gu, symbolFor)
    .replace(OTHER_SPACE, ' ')
    .replace(UNSEEN_UNLESS_MEANINGFUL, '$1')
    .replace(PILED_MARKS, '$1')
    .normalize('NFC');
}

/** As shown, and with only plain spaces. It trims nothing, so it suits a text that is still being typed. */
export function cleanText(text: string): string {
  return UNUSUAL.test(text)
    ? shownText(text)
        .split(/[\t\u00a0]/)
        .join(' ')
    : text;
}

/** One clean line of text, with single spaces. */
export function tidyText(text: string): string {
  return cleanText(text)
    .replace(/\s{2,}|\n/g, ' ')
    .trim();
}

/** Changes every text in JSON-like data. Keys stay as they are. */
export function withTexts<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === 'string') return change(value) as Value;
  if (Array.isArray(value)) return value.map((item: unknown) => withTexts(item, change)) as Value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withTexts(item, change)]),
  ) as Value;
}

export function cleaned<Value>(value: Value): Value {
  return withTexts(value, cleanText);
}

/** One line in which any dash is the keyboard's, as an address, a telephone or a code needs. */
export function withPlainDashes(text: string): string {
  return tidyText(text).replace(/\p{Dash}/gu, '-');
}

/** An address as it is stored and compared. A ligature or a full-width letter is its plain twin. */
export function plainEmail(typed: string): string {
  // It is no address and will be refused. Normalising it could take quadratic time.
  if (typed.length > 1000) return typed;
  return withPlainDashes(cleanText(typed).normalize('NFKC')).toLowerCase();
}
