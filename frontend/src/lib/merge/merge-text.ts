import { diff3Merge } from 'node-diff3';

/** A passage that both sides wrote differently. */
export interface Overlap {
  mine: string;
  theirs: string;
  /** Each side is whole paragraphs, which only an empty line can join. */
  isWhole?: true;
}

/** Each word takes the spaces before it, so that changes to neighbouring words count as one place. */
const TOKEN = /\n|[^\S\n]*\S+|[^\S\n]+/g;

/** Comparing more words than this would freeze the page. It is about three times the longest answer. */
const MOST_TOKENS = 25_000;

/** How finely two texts are joined: what they are cut into, and what parts one line from the next. */
const WORDS = { split: (text: string): string[] => text.match(TOKEN) ?? [], lineEnd: '\n' };
const PARAGRAPHS = { split: (text: string): string[] => text.split(/(?=\n\n)/), lineEnd: '\n\n' };

/** Two people's changes to one text, word by word: what is settled, and where they overlap. */
export function mergedPassages(base: string, mine: string, theirs: string): (string | Overlap)[] {
  const byWords = joinedBy(WORDS, base, mine, theirs);
  const allowed = tanglesIn(mine) + tanglesIn(theirs);
  const picks = [bothOf, (overlap: Overlap) => overlap.mine, (overlap: Overlap) => overlap.theirs];
  return picks.every((pick) => tanglesIn(textOf(byWords, pick)) <= allowed)
    ? byWords
    : joinedBy(PARAGRAPHS, base, mine, theirs).map((passage) =>
        typeof passage === 'string' ? passage : { ...passage, isWhole: true },
      );
}

function joinedBy(
  { split, lineEnd }: typeof WORDS,
  base: string,
  mine: string,
  theirs: string,
): (string | Overlap)[] {
  const [before, here, there] = [split(base), split(mine), split(theirs)];
  if (Math.max(before.length, here.length, there.length) > MOST_TOKENS) return [{ mine, theirs }];
  return diff3Merge(here, before, there).map(({ ok, conflict }) =>
    conflict
      ? settledAlone(lineEnd, conflict.o.join(''), {
          mine: conflict.a.join(''),
          theirs: conflict.b.join(''),
        })
      : (ok?.join('') ?? ''),
  );
}

/** Two changes that only touch need nobody to choose. */
function settledAlone(lineEnd: string, base: string, overlap: Overlap): string | Overlap {
  const { mine, theirs } = overlap;
  // A save whose reply was lost comes back as the start of what its writer has typed since.
  if (base === '' && mine.startsWith(theirs)) return mine;
  // One of them has only added lines of their own, after or before what the other changed.
  for (const [one, other] of [
    [mine, theirs],
    [theirs, mine],
  ] as const) {
    if (one.startsWith(base + lineEnd)) return other + one.slice(base.length);
    if (one.endsWith(lineEnd + base)) return one.slice(0, one.length - base.length) + other;
  }
  return overlap;
}

/**
 * Counts the lines of a formatted text that have half a mark, or a table's row that is not as wide as the
 * one above. Joining words can leave either, as when one person adds a column and another a row.
 */
function tanglesIn(text: string): number {
  const lines = text.replace(/\\./g, '').split('\n');
  const count = (line: string, sign: string): number => line.split(sign).length - 1;
  return lines.filter((line, index) => {
    const above = lines[index - 1] ?? '';
    const words = line.replace(/\]\([^)\s]*\)/g, ']');
    return (
      count(words, '**') % 2 === 1 ||
      count(words, '_') % 2 === 1 ||
      count(words, '[') !== count(words, ']') ||
      (/^ *\|/.test(above) && line.trim() !== '' && count(line, '|') !== count(above, '|'))
    );
  }).length;
}

export function textOf(
  passages: readonly (string | Overlap)[],
  pick: (overlap: Overlap) => string,
): string {
  return passages
    .map((passage) => (typeof passage === 'string' ? passage : pick(passage)))
    .join('');
}

/** Keeps both passages, with the one that was saved first in front. */
export function bothOf({ mine, theirs, isWhole }: Overlap): string {
  const needsSpace = /\S$/.test(theirs) && /^\S/.test(mine);
  return `${theirs}${needsSpace ? (isWhole ? '\n\n' : ' ') : ''}${mine}`;
}
