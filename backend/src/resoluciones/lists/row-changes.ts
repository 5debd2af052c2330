// How a project's row differs from the one that it had in the last provisional list.

import type { ListRow } from '#model/resoluciones/list-content';
import { amountDue } from '#platform/text/award-remarks';
import { readsTheSame } from '#platform/text/same-text';

export interface RowChange {
  before: ListRow | null;
  after: ListRow;
}

const isPutOut = ({ outcome }: ListRow): boolean =>
  outcome === 'excluido' || outcome === 'desistido';

const hasOtherCauses = (before: ListRow, after: ListRow): boolean =>
  isPutOut(after) && !readsTheSame(before.notes, after.notes);

const dropsInReserve = (before: ListRow, after: ListRow): boolean =>
  after.outcome === 'reserva' && (after.position ?? 0) > (before.position ?? Infinity);

/** In a type with no money, the amounts do not show it. */
const losesPlace = (before: ListRow, after: ListRow): boolean =>
  before.outcome === 'concedido' && after.outcome === 'reserva';

/** A position that moves only because another row did is no change, unless it drops in the reserve. */
export function changedRows(published: readonly ListRow[], rows: readonly ListRow[]): RowChange[] {
  const earlier = new Map(published.map((row) => [row.projectId, row]));
  const compared = ['outcome', 'score', 'eligible', 'awarded', 'conditionsStamp'] as const;
  return rows
    .map((after) => ({ before: earlier.get(after.projectId) ?? null, after }))
    .filter(
      ({ before, after }) =>
        !before ||
        compared.some((key) => before[key] !== after[key]) ||
        amountDue(before) !== amountDue(after) ||
        hasOtherCauses(before, after) ||
        dropsInReserve(before, after),
    );
}

/** Whether the project's own admission, score or budget has changed. */
function wasReassessed({ before, after }: RowChange): boolean {
  return (
    !before ||
    before.score !== after.score ||
    before.eligible !== after.eligible ||
    amountDue(before) !== amountDue(after) ||
    (before.outcome === 'denegado') !== (after.outcome === 'denegado')
  );
}

/** Conditions that are reworded after an upheld alegación are its result, and need no second hearing. */
function hasNewConditions(before: ListRow, after: ListRow, wasUpheld: boolean): boolean {
  if (!after.conditionsStamp || after.conditionsStamp === before.conditionsStamp) return false;
  return !before.conditionsStamp || !wasUpheld;
}

function lostOnItsMerits(before: ListRow, after: ListRow): boolean {
  if (isPutOut(after)) return before.outcome !== after.outcome || hasOtherCauses(before, after);
  // A project that has been readmitted has never seen a score or a strike to object to.
  if (isPutOut(before)) return after.outcome === 'denegado' || amountDue(after) < after.requested;
  return (
    (after.score ?? 0) < (before.score ?? 0) ||
    after.eligible < before.eligible ||
    amountDue(after) < amountDue(before) ||
    (after.outcome === 'denegado' && before.outcome !== 'denegado')
  );
}

/**
 * The rows that a decision of staff has made worse, whose owners have had no chance to object.
 * Being overtaken is not among them when it comes only from upheld alegaciones or from withdrawals:
 * that is the hearing's own result (article 24.4 of Ley 38/2003).
 */
export function unheardRows(
  changes: readonly RowChange[],
  { upheldIds, creditMoved }: { upheldIds: readonly number[]; creditMoved: boolean },
): ListRow[] {
  const remaining = changes.filter(({ after }) => after.outcome !== 'retirado');
  const staffDecided =
    creditMoved ||
    remaining.some(
      (change) => wasReassessed(change) && !upheldIds.includes(change.after.projectId),
    );
  return remaining
    .filter(({ before, after }) => {
      if (!before || lostOnItsMerits(before, after)) return true;
      if (hasNewConditions(before, after, upheldIds.includes(after.projectId))) return true;
      return (
        staffDecided &&
        (after.awarded < before.awarded ||
          losesPlace(before, after) ||
          dropsInReserve(before, after))
      );
    })
    .map(({ after }) => after);
}

export function registryNumbersOf(
  projectIds: readonly number[] | null,
  rows: readonly ListRow[],
): number[] | null {
  const ids = new Set(projectIds);
  const own = rows.filter(({ projectId }) => ids.has(projectId));
  return projectIds && own.map(({ registryNumber }) => registryNumber).sort((a, b) => a - b);
}
