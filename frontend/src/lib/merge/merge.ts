import { bothOf, mergedPassages, type Overlap, textOf } from './merge-text';
import { same } from './same';

export type Side = 'mine' | 'theirs';

/** One thing that both sides changed. In a text, each side already has the other's harmless changes. */
export interface Clash {
  /** Properties' names and items' ids, from the outside in. */
  path: string[];
  mine: unknown;
  theirs: unknown;
  /** A clash in a text also has the overlaps, and how it reads with both passages. */
  text?: { overlaps: Overlap[]; both: string };
}

export type Decide = (clash: Clash) => unknown;

type Item = { id: string };
type Entries = Record<string, unknown>;

/** These are never merged word by word: half of one name and half of another is somebody else. */
const INDIVISIBLE = ['name', 'email', 'taxId'];

const isEntries = (value: unknown): value is Entries =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isList = (value: unknown): value is Item[] =>
  Array.isArray(value) && value.every((item) => isEntries(item) && typeof item.id === 'string');

const isSet = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.every((item) => typeof item !== 'object');

const idsOf = (items: Item[]): string[] => items.map(({ id }) => id);

export function keeping(side: Side): Decide {
  return (clash) => clash[side];
}

/**
 * Joins two people's changes to one value: item by item, property by property and word by word.
 * `decide` is asked only where both changed the same thing.
 */
export function merged(
  base: unknown,
  mine: unknown,
  theirs: unknown,
  decide: Decide,
  path: string[] = [],
): unknown {
  if (same(base, theirs) || same(mine, theirs)) return mine;
  if (same(base, mine)) return theirs;

  const [before, here, there] = [base ?? [], mine ?? [], theirs ?? []];
  if (isList(before) && isList(here) && isList(there))
    return mergedList(before, here, there, decide, path);
  if (isSet(before) && isSet(here) && isSet(there))
    return [...new Set([...there, ...here])].filter(
      (item) => !before.includes(item) || (here.includes(item) && there.includes(item)),
    );
  if (isEntries(mine) && isEntries(theirs))
    return mergedEntries(isEntries(base) ? base : {}, mine, theirs, decide, path);
  if (typeof mine === 'string' && typeof theirs === 'string')
    return mergedText(typeof base === 'string' ? base : '', mine, theirs, decide, path);
  return decide({ path, mine, theirs });
}

export function clashesOf(base: unknown, mine: unknown, theirs: unknown): Clash[] {
  const clashes: Clash[] = [];
  merged(base, mine, theirs, (clash) => {
    clashes.push(clash);
    return clash.mine;
  });
  return clashes;
}

function mergedText(
  base: string,
  mine: string,
  theirs: string,
  decide: Decide,
  path: string[],
): unknown {
  // A text with no letter is a phone number or a figure, whose groups mean nothing apart.
  const isProse = !INDIVISIBLE.includes(path.at(-1) ?? '') && /\p{L}/u.test(mine + theirs);
  const passages = isProse ? mergedPassages(base, mine, theirs) : [{ mine, theirs }];
  const overlaps = passages.filter((passage) => typeof passage !== 'string');
  const both = textOf(passages, bothOf);
  if (overlaps.length === 0) return both;
  return decide({
    path,
    mine: textOf(passages, (overlap) => overlap.mine),
    theirs: textOf(passages, (overlap) => overlap.theirs),
    text: { overlaps, both },
  });
}

function mergedEntries(
  base: Entries,
  mine: Entries,
  theirs: Entries,
  decide: Decide,
  path: string[],
): Entries {
  return Object.fromEntries(
    Object.keys({ ...theirs, ...mine })
      .map(
        (key) => [key, merged(base[key], mine[key], theirs[key], decide, [...path, key])] as const,
      )
      .filter(([, value]) => value !== undefined),
  );
}

function mergedList(
  base: Item[],
  mine: Item[],
  theirs: Item[],
  decide: Decide,
  path: string[],
): unknown[] {
  const byId = (items: Item[]): Entries => Object.fromEntries(items.map((item) => [item.id, item]));
  const [before, here] = [byId(base), byId(mine)];
  const items = mergedEntries(before, here, byId(theirs), decide, path);
  const reordered = !same(
    idsOf(mine).filter((id) => id in before),
    idsOf(base).filter((id) => id in here),
  );
  const [order, others] = reordered ? [idsOf(mine), idsOf(theirs)] : [idsOf(theirs), idsOf(mine)];
  others.forEach((id, index) => {
    if (order.includes(id)) return;
    // A new item stays ahead of the one that followed it.
    const next = others.slice(index).find((other) => order.includes(other));
    order.splice(next && !(id in before) ? order.indexOf(next) : order.length, 0, id);
  });
  return order.flatMap((id) => items[id] ?? []);
}
