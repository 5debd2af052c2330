// The rules that decide which of a draft's earlier texts are worth keeping.
import type { Writing } from '#model/proyectos/working-copy.entity';

/** While someone keeps writing in one part, a copy of it is taken this often. */
const CHECKPOINT_MS = 10 * 60_000;

/** Up to this many characters, a writer who changes their own fresh text is only correcting it. */
const RETOUCH_CHARACTERS = 20;

const ID_KEYS = ['id', 'sectionId', 'partnerId', 'kind'];

/** All that was typed or chosen in a value, be it a text or a list of rows. */
export function wordsIn(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value !== 'object' || value === null) return '';
  return Object.entries(value)
    .filter(([key]) => !ID_KEYS.includes(key))
    .toSorted(([one], [other]) => one.localeCompare(other, 'en', { numeric: true }))
    .map(([, part]) => wordsIn(part))
    .filter(Boolean)
    .join(' ');
}

function isInsertion(before: string, after: string): boolean {
  let start = 0;
  while (start < before.length && before[start] === after[start]) start += 1;
  return after.length >= before.length && after.endsWith(before.slice(start));
}

/** How many characters the words of `before` that `after` lacks add up to. */
export function lostCharacters(before: string, after: string): number {
  if (isInsertion(before, after)) return 0;
  const left = new Map<string, number>();
  for (const word of after.match(/\S+/g) ?? []) left.set(word, (left.get(word) ?? 0) + 1);
  let lost = 0;
  for (const word of before.match(/\S+/g) ?? []) {
    const count = left.get(word) ?? 0;
    if (count > 0) left.set(word, count - 1);
    else lost += word.length;
  }
  return lost;
}

export function isCheckpointDue(last: Writing | undefined, now: number): boolean {
  return !last || now - last.since >= CHECKPOINT_MS;
}

/** Whether a save by this person has to keep the value that it replaces. */
export function mustKeep(
  [before, after]: [unknown, unknown],
  last: Writing | undefined,
  { userId, at }: Pick<Writing, 'userId' | 'at'>,
): boolean {
  const words = wordsIn(before);
  if (words.trim() === '') return false;
  if (isCheckpointDue(last, at)) return true;
  const lost = lostCharacters(words, wordsIn(after));
  const lostARow =
    Array.isArray(before) && before.length > (Array.isArray(after) ? after.length : 0);
  const isRetouch =
    last?.userId === userId && !lostARow && lost <= RETOUCH_CHARACTERS && lost * 4 < words.length;
  return lost > 0 && !isRetouch;
}
