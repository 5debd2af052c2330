import { diff3Merge } from 'node-diff3';

/** A passage that both sides wrote differently. */
export interface Overlap {
  mine: string;
  theirs: string;
}

/** Each word takes the spaces before it, so that changes to neighbouring words count as one place. */
const TOKEN = /\n|[^\S\n]*\S+|[^\S\n]+/g;

/** Comparing more words than this would freeze the page. It is about three times the longest answer. */
const MOST_TOKENS = 25_000;

const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];

/** Two people's changes to one text, word by word: what is settled, and where they overlap. */
export function mergedPassages(base: string, mine: string, theirs: string): (string | Overlap)[] {
  const [before, here, there] = [tokensOf(base), tokensOf(mine), tokensOf(theirs)];
  if (Math.max(before.length, here.length, there.length) > MOST_TOKENS) return [{ mine, theirs }];

  return diff3Merge(here, before, there).map(({ ok, conflict }) => {
    if (!conflict) return ok?.join('') ?? '';
    const overlap = { mine: conflict.a.join(''), theirs: conflict.b.join('') };
    // A save whose reply was lost comes back as the start of what its writer has typed since.
    const isContinued = conflict.o.length === 0 && overlap.mine.startsWith(overlap.theirs);
    return isContinued ? overlap.mine : overlap;
  });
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
export function bothOf({ mine, theirs }: Overlap): string {
  const needsSpace = /\S$/.test(theirs) && /^\S/.test(mine);
  return `${theirs}${needsSpace ? ' ' : ''}${mine}`;
}
