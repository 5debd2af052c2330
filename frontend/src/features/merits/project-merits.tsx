import type { ReactElement } from 'react';
import { useGetProjectMerits } from '#api/generated/merits';
import { DialogAction } from '#components/dialog-action';
import { Loaded } from '#components/loaded';
import { MeritList, OutOf } from '#components/merit-list';
import { Panel } from '#components/panel';
import { StatusTag } from '#components/status-tag';
import { formatNumber } from '#lib/numbers';
import { FRESH } from '#lib/query-client';
import { ValidateDialog } from './validate-dialog';

/** A project's merits, for staff. */
export function ProjectMerits({ projectId }: { projectId: number }): ReactElement {
  const query = useGetProjectMerits(projectId, FRESH);
  return (
    <Loaded query={query}>
      {(merits) => (
        <Panel title="Méritos" extra={<OutOf points={merits.total} max={merits.maxTotal} />}>
          <MeritList
            merits={merits.items.map(
              ({ title, points, maxPoints, computed, basis, reason, earlier, status }) => ({
                ...{ title, points, maxPoints },
                tag: <StatusTag of="merit" status={status} />,
                notes: [
                  basis,
                  reason &&
                    `El portal calcula ${formatNumber(computed)}. Motivo de la corrección: ${reason}`,
                  earlier,
                ],
              }),
            )}
          />
          <div>
            <DialogAction
              action={merits.validate}
              type={merits.validated ? 'default' : 'primary'}
              label={merits.validated ? 'Corregir' : 'Validar los méritos'}
            >
              <ValidateDialog merits={merits} />
            </DialogAction>
          </div>
        </Panel>
      )}
    </Loaded>
  );
}
