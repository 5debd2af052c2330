function canonical(value: unknown): string {
  return JSON.stringify(value === '' ? null : (value ?? null), (_key, item: unknown) =>
    item && typeof item === 'object' && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  );
}

/** Empty, null and absent are the same thing. */
export function same(a: unknown, b: unknown): boolean {
  return canonical(a) === canonical(b);
}
