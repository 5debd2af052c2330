/** Code points, with any line end as one: the count that the server applies. */
export function characterCount(text: string): number {
  return [...text.replace(/\r\n/g, '\n')].length;
}

export function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Whether the text has each word of the search, whatever its accents or case. */
export function matchesSearch(text: string, search: string): boolean {
  const haystack = folded(text);
  return folded(search)
    .split(/\s+/)
    .every((word) => haystack.includes(word));
}

/** For a new field, option or budget line. `crypto.randomUUID` does not exist over plain http. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return `k${Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
