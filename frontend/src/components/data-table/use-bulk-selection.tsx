import { type ReactNode, useState } from 'react';
import { useLocation } from 'react-router-dom';
import type { BulkResultDto } from '#api/generated/api.schemas';
import { InfoDialog } from '#components/info-dialog';
import { toastSuccess } from '#lib/toast';

export interface Selection<Row> {
  rows: Row[];
  set: (rows: Row[]) => void;
  nameOf: (row: Row) => string;
}

interface BulkSelection<Row> {
  selection: Selection<Row>;
  /** The ticked rows. One that is on screen counts as it is shown, not as it was when ticked. */
  ticked: Row[];
  /** Tells how a bulk command went. What it refused stays ticked, each with its reason. */
  onResult: (result: BulkResultDto, done: string) => void;
  report: ReactNode;
}

/** Keeps the ticked rows across pages, and forgets them when a filter changes. */
export function useSelection<Row>(nameOf: (row: Row) => string): Selection<Row> {
  const filters = new URLSearchParams(useLocation().search);
  for (const name of ['page', 'sort', 'vista']) filters.delete(name);
  const scope = filters.toString();
  const [kept, setKept] = useState({ scope, rows: [] as Row[] });
  return {
    rows: kept.scope === scope ? kept.rows : [],
    set: (rows: Row[]) => setKept({ scope, rows }),
    nameOf,
  };
}

/** A selection for a command that may refuse some of its rows. */
export function useBulkSelection<Row extends { id: number }>(
  onScreen: Row[] | undefined,
  nameOf: (row: Row) => string,
): BulkSelection<Row> {
  const selection = useSelection(nameOf);
  const ticked = selection.rows.map((row) => onScreen?.find(({ id }) => id === row.id) ?? row);
  const [shown, setShown] = useState<{
    summary: string;
    refusals: { id: number; title: string; message: string }[];
  }>();

  const onResult = ({ done, refused }: BulkResultDto, verb: string): void => {
    const summary = `${verb}: ${done.length} de ${done.length + refused.length}`;
    const left = selection.rows.filter(({ id }) => !done.includes(id));
    selection.set(left);
    if (refused.length === 0) return toastSuccess(summary);
    const refusals = left.map((row) => ({
      id: row.id,
      title: nameOf(row),
      message: refused.find(({ id }) => id === row.id)?.message ?? '',
    }));
    setShown({ summary, refusals });
  };

  const report = shown && (
    <InfoDialog title={shown.summary} onClose={() => setShown(undefined)}>
      <p>No se ha podido en estos casos:</p>
      <ul className="plain-list">
        {shown.refusals.map(({ id, title, message }) => (
          <li key={id}>
            <strong>{title}.</strong> {message}
          </li>
        ))}
      </ul>
    </InfoDialog>
  );
  return { selection, ticked, onResult, report };
}
