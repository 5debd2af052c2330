import { diffWordsWithSpace } from 'diff';
import { type ReactElement, useMemo } from 'react';
import type { ShownRowDto } from '#api/generated/api.schemas';

/** Pairs each row with the most similar row of the other version. A new or removed row has none. */
export function counterpartsOf(
  rows: readonly ShownRowDto[],
  others: readonly ShownRowDto[],
): (ShownRowDto | undefined)[] {
  const pairs = rows.flatMap((row, index) =>
    others.map((other, otherIndex) => ({
      index,
      other,
      distance: Math.abs(index - otherIndex),
      shared: row.values.filter(({ label, text }) =>
        other.values.some((value) => value.label === label && value.text === text),
      ).length,
    })),
  );
  const counterparts: (ShownRowDto | undefined)[] = rows.map(() => undefined);
  pairs.sort((one, two) => two.shared - one.shared || one.distance - two.distance);
  for (const { index, other, shared, distance } of pairs)
    if ((shared > 0 || distance === 0) && !counterparts[index] && !counterparts.includes(other))
      counterparts[index] = other;
  return counterparts;
}

interface Props {
  text: string;
  other: string;
  Mark: 'ins' | 'del';
}

/** A text in pieces, each saying whether the other lacks it. Spaces count, so that it keeps its own. */
export function changedPieces(
  text: string,
  other: string,
  mark: Props['Mark'],
): { value: string; changed: boolean }[] {
  // A figure or a date changes as a whole.
  if (!/\p{L}{3}/u.test(text)) return [{ value: text, changed: text !== other }];
  const [before, after] = mark === 'ins' ? [other, text] : [text, other];
  // The comparison gives up on two long, unrelated texts, which are then shown plain.
  const changes = diffWordsWithSpace(before, after, { timeout: 250 });
  return (
    changes
      ?.filter(({ added, removed }) => (mark === 'ins' ? !removed : !added))
      .map(({ value, added, removed }) => ({ value, changed: added || removed })) ?? [
      { value: text, changed: false },
    ]
  );
}

/** Shows a text and marks the words that the other lacks. */
export function MarkedText({ text, other, Mark }: Props): ReactElement {
  const pieces = useMemo(() => changedPieces(text, other, Mark), [text, other, Mark]);
  return (
    <p className="prose">
      {pieces.map(({ value, changed }, index) =>
        changed ? <Mark key={index}>{value}</Mark> : value,
      )}
    </p>
  );
}
