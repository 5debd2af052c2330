import { createHash, randomBytes } from 'node:crypto';

/** JSON with sorted keys: equal values give equal text, whatever order jsonb returns them in. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    item && typeof item === 'object' && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  );
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export function digestOf(value: unknown): string {
  return sha256(canonicalJson(value));
}

/** 128 random bits, safe in a URL and in a file name. */
export function randomToken(): string {
  return randomBytes(16).toString('hex');
}
