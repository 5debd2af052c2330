import { merged, type Side } from './merge';
import { same } from './same';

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

export function valuesOf(edits: Edits): Values {
  return Object.fromEntries(Object.entries(edits).map(([key, { value }]) => [key, value]));
}

/** The edit on top of what the server now holds, with `winner` taking whatever both changed. */
export function settled({ base, value }: Edit, theirs: unknown, winner: Side): Edit {
  return { value: merged(base, value, theirs, winner), base: theirs };
}

/** The edits that the server's values do not already hold, joined with them where nothing clashes. */
export function stillUnsaved(edits: Edits, server: Values): Edits {
  return Object.fromEntries(
    Object.entries(edits).flatMap(([key, edit]) => {
      const mine = settled(edit, server[key], 'mine');
      if (same(mine.value, server[key])) return [];
      return [[key, same(mine.value, settled(edit, server[key], 'theirs').value) ? mine : edit]];
    }),
  );
}

/** The edits whose value somebody else has changed too, with what each choice would leave. */
export function conflictsOf(edits: Edits, server: Values): Conflict[] {
  return Object.entries(edits)
    .filter(([key, { base }]) => !same(base, server[key]))
    .map(([key, edit]) => ({
      key,
      mine: settled(edit, server[key], 'mine').value,
      theirs: settled(edit, server[key], 'theirs').value,
    }));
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
