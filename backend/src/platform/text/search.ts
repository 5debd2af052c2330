// The browser runs this file too, so it imports nothing from Node.
import { TERM, withOtherForms } from './abbreviations.js';
import { folded } from './spanish.js';
import { tidyText } from './tidy.js';

/**
 * What a search looks in: plain letters, digits and spaces. «I. E. S. Ramón y Cajal, S.L.» is
 * «ies ramon y cajal sl». The SQL function `searchable` is its twin.
 */
export function searchable(text: string): string {
  return folded(text)
    .replace(/[\t-\r\x85\u2028\u2029]/g, ' ')
    .replace(/(?<=[0-9])[./,:‐-―-](?=[0-9])/g, ' ')
    .replace(/(?<=(?<![a-z])[a-z])\. (?=[a-z](?![a-z]))/g, '')
    .replace(/[^\p{L}\p{Nd} ]/gu, '');
}

/** «n.º 2», «nº2», «núm. 2» or «#2», once folded. */
const NUMBERED = /(?:(?<![\p{L}\d])(?:n\.? ?[°o]?|num|numero|nro)\.?|#) ?0*(\d+)/gu;

/** The dots of «i.e.s.», which do not part words. */
const DOT_OF_INITIALS = /(?<=(?<!\p{L})\p{L})\.(?=\p{L}(?!\p{L}))/gu;

/**
 * Regular expressions, read alike by JavaScript and PostgreSQL, that a `searchable` text must all
 * match. A word may be part of a longer one, but «n.º 2» does not find 12. A search made only of signs,
 * such as «%», has none: it is looked for as it is.
 */
export function searchPatterns(search: string): string[] {
  const numbers = [...foldedSearch(search).matchAll(NUMBERED)].map(
    ([, digits]) => `(^|\\D)0*${digits}(\\D|$)`,
  );
  return [...new Set([...wordPatterns(search), ...numbers])];
}

/** Tests texts that are already in memory as the database tests its rows. */
export function searchTest(search: string): (text: string) => boolean {
  const patterns = searchPatterns(search).map((pattern) => new RegExp(pattern));
  if (patterns.length === 0) return (text) => text.includes(tidyText(search));
  return (text) => {
    const words = searchable(text);
    return patterns.every((pattern) => pattern.test(words));
  };
}

/** The patterns of a search, without those that ask for a number, as «n.º 2» does. */
export function wordPatterns(search: string): string[] {
  const words =
    foldedSearch(search)
      .replace(NUMBERED, ' ')
      .match(/[\p{L}\p{Nd}]+/gu) ?? [];
  const terms = words.join(' ').match(TERM) ?? [];
  return terms.map((term) => withGroupedDigits(withOtherForms(term)));
}

function foldedSearch(search: string): string {
  return folded(search).replace(DOT_OF_INITIALS, '');
}

/** «12000» finds «12.000», and «ESB12345674» finds «B-12.345.674». */
function withGroupedDigits(term: string): string {
  return term
    .replace(/^es(?=[a-z\d]\d{7}[a-z\d]$)/, '')
    .replace(/(?<=\d)(?=(\d{3}){1,4}(?!\d))/g, ' ?');
}

/** The word that a trigram index is likeliest to narrow a search by. It needs three letters. */
export function indexedWord(search: string): string | undefined {
  const words = searchPatterns(search).filter((pattern) => /^[\p{L}\d]{3,}$/u.test(pattern));
  return words.sort((a, b) => b.length - a.length)[0];
}
