import { folded } from '#platform/text/spanish';
import type { Match } from './passage-index.service.js';

// Okapi BM25, for passages of some fifty different words in a library of a few hundred.
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.5;
const USUAL_LENGTH = 40;
const LIBRARY_SIZE = 150;
/** A word counts this many more times for being in the title, or among the keywords. */
const TITLE_BONUS = 2;
const KEYWORD_BONUS = 1.5;

const EXCERPT_CHARACTERS = 420;

/** How much each stem of a question counts. */
export type Weights = ReadonlyMap<string, number>;

export interface Candidate {
  match: Match;
  /** Calls repeat each other's passages. Those with one topic count, and are shown, once. */
  topic: string;
  /** How near its document is to the user. */
  nearness: number;
}

/** The best of each topic, best first, and how much each stem told them apart. */
export function ranked<Item extends Candidate>(
  candidates: readonly Item[],
  weights: Weights,
): { best: Item[]; worth: Weights } {
  const topicsWith = (stem: string): number =>
    new Set(candidates.filter(({ match }) => match.stems[stem]).map(({ topic }) => topic)).size;
  const size = Math.max(LIBRARY_SIZE, new Set(candidates.map(({ topic }) => topic)).size);
  const worth = new Map(
    [...weights].map(([stem, weight]) => {
      const topics = topicsWith(stem);
      return [stem, weight * Math.log(1 + (size - topics + 0.5) / (topics + 0.5))];
    }),
  );
  const scored = candidates
    .map((item) => ({ item, score: item.nearness * scoreOf(item.match, worth) }))
    .sort((a, b) => b.score - a.score);
  const best = new Map<string, Item>();
  for (const { item } of scored) if (!best.has(item.topic)) best.set(item.topic, item);
  return { best: [...best.values()], worth };
}

function scoreOf({ stems, length }: Match, worth: Weights): number {
  const damping = SATURATION * (1 - LENGTH_EFFECT + (LENGTH_EFFECT * length) / USUAL_LENGTH);
  return Object.entries(stems).reduce((score, [stem, { count, inTitle, inKeywords }]) => {
    const times = count + (inTitle ? TITLE_BONUS : 0) + (inKeywords ? KEYWORD_BONUS : 0);
    return score + ((worth.get(stem) ?? 0) * times) / (times + damping);
  }, 0);
}

/** The sentences that have most of the question, in their own order. */
export function excerptOf(body: string, worth: Weights): string {
  // A table's rows have no full stop of their own.
  const sentences = body
    .replace(/(?<=[\p{L}\d)])\n/gu, '.\n')
    .split(/\n|(?<=\.) (?=\p{Lu})/u)
    .map((text, place) => {
      const words = folded(text).split(/\P{L}+/u);
      const found = [...worth].filter(([stem]) => words.some((word) => word.startsWith(stem)));
      return { text, place, score: found.reduce((sum, [, value]) => sum + value, 0) };
    });
  let room = EXCERPT_CHARACTERS;
  return sentences
    .toSorted((a, b) => b.score - a.score)
    .filter(({ text }, order) => (room -= text.length) >= 0 || order === 0)
    .sort((a, b) => a.place - b.place)
    .map(({ text, place }, order, kept) =>
      place === (kept[order - 1]?.place ?? -1) + 1 ? text : `… ${text}`,
    )
    .join(' ');
}
