import { type ReactNode, useState } from 'react';
import type { BulkResultDto } from '#api/generated/api.schemas';
import { toastSuccess } from '#lib/toast';
import { InfoDialog } from '#components/info-dialog';
import type { Selection } from './use-selection';

interface BulkReport {
  onResult: (result: BulkResultDto, done: string) => void;
  report: ReactNode;
}

/** Tells how a bulk command went. What it refused stays ticked, each with its reason. */
export function useBulkReport<Row extends { id: number }>(
  selection: Selection<Row>,
  nameOf: (row: Row) => string,
): BulkReport {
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
  return { onResult, report };
}
