import type { ReactElement } from 'react';
import type { ProjectDto } from '#api/generated/api.schemas';
import { useGetNextRound } from '#api/generated/subsanaciones';
import { ActionButton } from '#components/action-button';
import { Panel } from '#components/panel';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import '#features/subsanaciones/subsanaciones.css';

/** Lists the items that were rejected or noted, and have not been asked for yet. */
export function WaitingItems({ project }: { project: ProjectDto }): ReactElement | null {
  const { id, correctableTargets, actions } = project;
  const items = useGetNextRound(id, FRESH).data?.items ?? [];
  if (items.length === 0) return null;
  return (
    <Panel
      title="Para la siguiente ronda"
      extra={
        <ActionButton action={actions.requestSubsanacion} to={paths.project(id, 'revision')}>
          Preparar la ronda
        </ActionButton>
      }
    >
      {items.map(({ target, title, message }, index) => (
        <div key={index} className="requested">
          <strong>
            {correctableTargets.find((known) => known.target === target)?.label ?? title}
          </strong>
          <p className="prose">{message}</p>
        </div>
      ))}
    </Panel>
  );
}
