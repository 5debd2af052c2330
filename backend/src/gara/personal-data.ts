import { cleanText } from '#platform/text/tidy';

const GAP = '[ .-]?';

const PATTERNS = [
  // The look-behind keeps a long word from being scanned again at each of its letters.
  /(?<![\p{L}\d._%+-])[\p{L}\d._%+-]+@[\p{L}\d-]+(\.[\p{L}\d-]+)+/gu,
  // A street address: a kind of street, a proper name, a number, and perhaps a postcode and a town.
  /(?<!\p{L})([Cc]\/|[Cc]alle|[Aa]v(da?)?\.|[Aa]venida|[Pp]laza|[Pp]aseo|[Cc]arretera|[Cc]tra\.|[Cc]amino) ?(del? |l[ao]s? ){0,2}\p{Lu}[\p{L} .'-]{1,50}?,? (n\.?º ?)?(\d{1,3}\b|s\/n)([^\n]{0,20}?\b\d{5}\b( \p{Lu}\p{L}+){0,4})?/gu,
  // An account number, before the phone pattern takes a part of it.
  /\bES\d{2}([ -]?\d){20}\b/gi,
  // NIF and NIE, as people punctuate them. A spaced letter counts only in capitals: «y» is a word.
  new RegExp(
    `\\b([XYZxyz]${GAP}\\d|\\d{1,2})${GAP}\\d{3}${GAP}\\d{3}([.-]?[A-Za-z]| [A-Z])(?![\\p{L}\\d])`,
    'gu',
  ),
  // A company's NIF.
  /\b([A-HJ-NP-SUVW][ .-]?|[a-hj-np-suvw][.-]?)\d{2}[.-]?\d{3}\.?\d{2}[.-]?[\dA-Ja-j]\b/g,
  // A telephone with its country's prefix; and a Spanish one without, unless it reads as an amount.
  /\+\d([ .()-]{0,2}\d){8,14}/g,
  new RegExp(
    `(?<![\\d,.])(\\(?(\\+|00)34\\)?${GAP})?\\(?[6-9]([ .)-]{0,2}\\d){8}(?!\\d|,\\d|\\s?€)`,
    'g',
  ),
];

/** The patterns know only the keyboard's dash, and nothing invisible. */
const plain = (text: string): string => cleanText(text).replace(/(?<=\S)\p{Dash}(?=\S)/gu, '-');

export const OMITTED = '[dato omitido]';

/** Takes out NIFs, street and e-mail addresses, telephones and account numbers, and the given names. */
export function withoutPersonalData(text: string, names: readonly string[] = []): string {
  const named = names
    .map((name) => plain(name).trim())
    .filter((name) => name.length > 3)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replace(/\s+/g, '\\s+'))
    .map((name) => new RegExp(`(?<!\\p{L})${name}(?!\\p{L})`, 'giu'));
  return [...PATTERNS, ...named].reduce(
    (rest, pattern) => rest.replace(pattern, OMITTED),
    plain(text),
  );
}
