import { type Decide, keeping, merged } from '#lib/merge/merge';
import { same } from '#lib/merge/same';
import { cleaned } from '#lib/text';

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

/** The edit on top of what the server now holds, with `decide` settling whatever both changed. */
export function settled({ base, value }: Edit, theirs: unknown, decide: Decide): Edit {
  if (same(base, theirs)) return { value, base };
  // If the server only cleaned the text, that does not count as someone else's change.
  return { value: merged(cleaned(base), cleaned(value), cleaned(theirs), decide), base: theirs };
}

/** The edits that the server's values do not already hold, joined with them where nothing clashes. */
export function stillUnsaved(edits: Edits, server: Values): Edits {
  return Object.fromEntries(
    Object.entries(edits).flatMap(([key, edit]) => {
      let clashes = false;
      const joined = settled(edit, server[key], ({ mine }) => {
        clashes = true;
        return mine;
      });
      if (clashes) return [[key, edit]];
      return same(joined.value, server[key]) ? [] : [[key, joined]];
    }),
  );
}

/** Merges the server's changes into the edits. One whose base still differs is a real clash. */
export function caughtUp(edits: Edits, server: Values): Edits {
  return Object.fromEntries(
    Object.entries(edits).flatMap(([key, edit]) =>
      same(edit.base, server[key])
        ? [[key, edit]]
        : Object.entries(stillUnsaved({ [key]: edit }, server)),
    ),
  );
}

/** The edits whose value somebody else has changed too, with what each choice would leave. */
export function conflictsOf(edits: Edits, server: Values): Conflict[] {
  return Object.entries(edits)
    .filter(([key, { base }]) => !same(base, server[key]))
    .map(([key, edit]) => ({
      key,
      mine: settled(edit, server[key], keeping('mine')).value,
      theirs: settled(edit, server[key], keeping('theirs')).value,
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
