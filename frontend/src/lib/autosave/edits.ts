export type Values = Record<string, unknown>;

/** A value that the server has not acknowledged, and what the server held when it was typed. */
export interface Edit {
  value: unknown;
  base: unknown;
}

export type Edits = Record<string, Edit>;

export interface Conflict {
  key: string;
  mine: unknown;
  theirs: unknown;
}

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

export function valuesOf(edits: Edits): Values {
  return Object.fromEntries(Object.entries(edits).map(([key, { value }]) => [key, value]));
}

/** The edits that the server's values do not already hold. */
export function stillUnsaved(edits: Edits, server: Values): Edits {
  return Object.fromEntries(
    Object.entries(edits).filter(([key, { value }]) => !same(value, server[key])),
  );
}

/** The edits whose value somebody else has changed too. */
export function conflictsOf(edits: Edits, server: Values): Conflict[] {
  return Object.entries(edits)
    .filter(([key, { base }]) => !same(base, server[key]))
    .map(([key, { value }]) => ({ key, mine: value, theirs: server[key] }));
}

/** What is left once a save is acknowledged: whatever was typed while it travelled. */
export function afterSave(edits: Edits, sent: Values, server: Values): Edits {
  return Object.fromEntries(
    Object.entries(edits).flatMap(([key, edit]) => {
      if (!(key in sent)) return [[key, edit]];
      return same(edit.value, sent[key]) ? [] : [[key, { ...edit, base: server[key] }]];
    }),
  );
}
