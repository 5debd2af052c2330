import { createHash, hash, randomBytes } from 'node:crypto';
import { inTurns } from '#platform/workers/in-turns';

/** JSON with sorted keys: equal values give equal text, whatever order jsonb returns them in. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    item && typeof item === 'object' && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  );
}

export function sha256(text: string): string {
  return hash('sha256', text);
}

export function digestOf(value: unknown): string {
  return sha256(canonicalJson(value));
}

/** The same as `digestOf([...head, items])`, for when there are thousands of items. */
export async function digestInTurns(
  head: readonly unknown[],
  items: readonly unknown[],
): Promise<string> {
  const digest = createHash('sha256').update(canonicalJson([...head, []]).slice(0, -']]'.length));
  for await (const [index, item] of inTurns(items.entries()))
    digest.update((index > 0 ? ',' : '') + canonicalJson(item));
  return digest.update(']]').digest('hex');
}

/** 128 random bits, safe in a URL and in a file name. */
export function randomToken(): string {
  return randomBytes(16).toString('hex');
}
