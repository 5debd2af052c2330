import { same } from './same';

export type Side = 'mine' | 'theirs';

type Item = { id: string };
type Entries = Record<string, unknown>;

const isRecord = (value: unknown): value is Entries =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isList = (value: unknown): value is Item[] =>
  Array.isArray(value) && value.every((item) => isRecord(item) && typeof item.id === 'string');

const idsOf = (items: Item[]): string[] => items.map(({ id }) => id);

/**
 * Joins two people's changes to one value, item by item and property by property.
 * `winner` decides only where both changed the same thing.
 */
export function merged(base: unknown, mine: unknown, theirs: unknown, winner: Side): unknown {
  if (same(base, theirs) || same(mine, theirs)) return mine;
  if (same(base, mine)) return theirs;

  const [before, here, there] = [base ?? [], mine ?? [], theirs ?? []];
  if (isList(before) && isList(here) && isList(there))
    return mergedList(before, here, there, winner);
  if (isRecord(mine) && isRecord(theirs))
    return mergedEntries(isRecord(base) ? base : {}, mine, theirs, winner);
  return winner === 'mine' ? mine : theirs;
}

function mergedEntries(base: Entries, mine: Entries, theirs: Entries, winner: Side): Entries {
  return Object.fromEntries(
    Object.keys({ ...theirs, ...mine })
      .map((key) => [key, merged(base[key], mine[key], theirs[key], winner)] as const)
      .filter(([, value]) => value !== undefined),
  );
}

function mergedList(base: Item[], mine: Item[], theirs: Item[], winner: Side): unknown[] {
  const byId = (items: Item[]): Entries => Object.fromEntries(items.map((item) => [item.id, item]));
  const [before, here] = [byId(base), byId(mine)];
  const items = mergedEntries(before, here, byId(theirs), winner);
  const reordered = !same(
    idsOf(mine).filter((id) => id in before),
    idsOf(base).filter((id) => id in here),
  );
  const order = idsOf(reordered ? [...mine, ...theirs] : [...theirs, ...mine]);
  return [...new Set(order)].flatMap((id) => items[id] ?? []);
}
