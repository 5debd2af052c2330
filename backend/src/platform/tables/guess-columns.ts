import { folded } from '#platform/text/spanish';
import { CODE_WORDS, FILLER_WORDS, OTHER_SUBJECTS } from './header-words.js';

/** It is plain data, so that a worker can be given it. */
export interface ColumnSpec<Field extends string> {
  field: Field;
  label: string;
  required: boolean;
  /** The field needs no column of its own if the file has a column for any of these. */
  unless?: readonly Field[];
  /** Usual headers, the likeliest first. */
  synonyms: readonly string[];
  /** A header with one of these words beats a bare one: «Nombre del centro» beats «Nombre». */
  of?: readonly string[];
  /** Words that a header may add without meaning something else, as in «Correo corporativo». */
  qualifiers?: readonly string[];
  /** Usual headers for a value that is split over two columns. They come before `synonyms`. */
  halves?: readonly (readonly [string, string])[];
  /** A column is guessed only if it is empty or one of its values, folded, matches this. */
  holds?: RegExp;
  /** A column is not guessed if any of its values matches this. */
  lacks?: RegExp;
  /** The test of `holds`, but a column that fails it is only put behind the others. */
  prefers?: RegExp;
  /** It takes every column that fits, and not only the best. */
  gathers?: boolean;
  /** In characters; 200 unless given. */
  max?: number;
}

/** The same for any case, accents, spaces or punctuation. */
export function looseKey(text: string): string {
  return folded(text.normalize('NFKC')).replace(/[^\p{L}\p{N}]/gu, '');
}

/** Google Workspace ends its headers in notes such as «[READ ONLY]». */
const withoutNote = (header: string): string => header.replace(/(?<=\S) *\[[^[\]]*\]$/, '');

export const headerKey = (header: string): string => looseKey(withoutNote(header));

/** «CodigoPostal» and «codigo_postal» have the same two. */
function wordsOf(header: string): string[] {
  return folded(withoutNote(header).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')).split(/[^a-z\d]+/);
}

const anyOf = (options: readonly string[]): string => `(?:${options.map(looseKey).join('|')})`;

/** How well a header names a field: the lower the better, and undefined for not at all. */
export function headerRanker({
  synonyms,
  of = [],
  qualifiers = [],
}: ColumnSpec<string>): (header: string) => number | undefined {
  // Synonyms qualify one another, as in the bilingual «Kodea / Código».
  const extra = `(${anyOf([...of, ...qualifiers, ...synonyms, ...FILLER_WORDS])}{0,4})`;
  const patterns = synonyms.map((word) => new RegExp(`^${extra}${looseKey(word)}${extra}$`));
  const subject = of.length > 0 ? new RegExp(anyOf(of)) : undefined;
  return (header) => {
    const key = headerKey(header);
    const ranks = patterns.flatMap((pattern, place) => {
      const added = pattern.exec(key)?.slice(1).join(' ').trim();
      if (added === undefined) return [];
      return 2 * (subject?.test(added) ? place - synonyms.length : place) + (added ? 1 : 0);
    });
    return ranks.length > 0 ? Math.min(...ranks) : undefined;
  };
}

/** Whether a header, such as «Código REGCESS», has a usual word and none that points to another field. */
function mentions({ synonyms, of = [] }: ColumnSpec<string>, header: string): boolean {
  const all = wordsOf(header);
  const others = all.filter((word) => !synonyms.includes(word) && !of.includes(word));
  return (
    all.some((word) => synonyms.includes(word) && !OTHER_SUBJECTS.includes(word)) &&
    !others.some((word) => OTHER_SUBJECTS.includes(word) || CODE_WORDS.includes(word))
  );
}

/** The positions of the columns that feed each field. No column is guessed for two. */
export function guessColumns<Field extends string>(
  specs: readonly ColumnSpec<Field>[],
  headers: readonly string[],
  valuesAt: (index: number) => string[],
): Map<Field, number[]> {
  const guesses = new Map<Field, number[]>();
  const keys = headers.map(headerKey);
  const isFree = (index: number): boolean => ![...guesses.values()].flat().includes(index);
  const fits = (test: RegExp | undefined, index: number): boolean => {
    const values = test ? valuesAt(index) : [];
    return values.length === 0 || values.some((value) => test?.test(folded(value)));
  };

  const suits = ({ holds, lacks }: ColumnSpec<Field>, index: number): boolean =>
    fits(holds, index) && !(lacks && valuesAt(index).some((value) => lacks.test(folded(value))));

  for (const { field, halves = [] } of specs) {
    const pairs = halves.map((pair) => pair.map((half) => keys.indexOf(looseKey(half))));
    const pair = pairs.find((indexes) => !indexes.includes(-1));
    if (pair) guesses.set(field, pair);
  }
  for (const spec of specs.filter(({ field }) => !guesses.has(field))) {
    const rankOf = headerRanker(spec);
    const best = headers
      .flatMap((header, index) => {
        const rank = rankOf(header);
        if (rank === undefined || !isFree(index) || !suits(spec, index)) return [];
        return { rank, index, isOdd: Number(!fits(spec.prefers, index)) };
      })
      .sort((a, b) => a.isOdd - b.isOdd || a.rank - b.rank)
      .map(({ index }) => index);
    if (best.length > 0) guesses.set(spec.field, spec.gathers ? best : best.slice(0, 1));
  }
  // An optional column is worth a loose guess only if its values can bear it out.
  const sought = specs.filter(({ required, holds }) => required || holds);
  for (const spec of sought.filter(({ field }) => !guesses.has(field))) {
    const likely = headers.flatMap((header, index) =>
      mentions(spec, header) && isFree(index) && suits(spec, index) ? index : [],
    );
    if (likely.length === 1) guesses.set(spec.field, likely);
  }
  return guesses;
}
