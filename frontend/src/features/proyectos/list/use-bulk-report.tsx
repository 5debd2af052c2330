import { type ReactNode, useState } from 'react';
import type { BulkResultDto, ProjectSummaryDto } from '../../../api/generated/api.schemas';
import type { Selection } from '../../../components/data-table/use-selection';
import { InfoDialog } from '../../../components/info-dialog';
import { toastSuccess } from '../../../lib/toast';
import { titleOf } from '../project-name';

interface BulkReport {
  onResult: (result: BulkResultDto, done: string) => void;
  report: ReactNode;
}

/** Tells how a bulk command went. What it refused stays ticked, each with its reason. */
export function useBulkReport(selection: Selection<ProjectSummaryDto>): BulkReport {
  const [shown, setShown] = useState<{
    summary: string;
    refusals: { id: number; title: string; message: string }[];
  }>();

  const onResult = ({ done, refused }: BulkResultDto, verb: string): void => {
    const summary = `${verb}: ${done.length} de ${done.length + refused.length}`;
    const left = selection.rows.filter(({ id }) => !done.includes(id));
    selection.set(left);
    if (refused.length === 0) return toastSuccess(summary);
    const refusals = left.map((project) => ({
      id: project.id,
      title: titleOf(project),
      message: refused.find(({ projectId }) => projectId === project.id)?.message ?? '',
    }));
    setShown({ summary, refusals });
  };

  const report = shown && (
    <InfoDialog title={shown.summary} onClose={() => setShown(undefined)}>
      <p>Con estos no se ha podido:</p>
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
