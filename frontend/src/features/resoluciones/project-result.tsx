import type { ReactElement } from 'react';
import type { Outcome, ProjectDto } from '#api/generated/api.schemas';
import { useGetProjectResult } from '#api/generated/awards';
import { Callout } from '#components/callout';
import { DialogAction } from '#components/dialog-action';
import { Loaded } from '#components/loaded';
import { AmountDialog } from '#features/committee/amount-dialog';
import { OpenedNotices } from '#features/official/opened-notices';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { AlegacionPanel } from './alegaciones/alegacion-panel';
import { AwardPanel } from './awards/award-panel';
import { PublishedResult, ResultCriteria, ResultMerits } from './published-result';

const isOut = (outcome?: Outcome): boolean => outcome === 'excluido' || outcome === 'desistido';

/** What is to be decided comes before the scores that explain it. */
export function ProjectResult({ project }: { project: ProjectDto }): ReactElement {
  const query = useGetProjectResult(project.id, FRESH);
  const isStaff = useActsAs(STAFF);
  return (
    <Loaded query={query}>
      {({ published, alegaciones, award }) => (
        <div className="stack">
          {project.workingCopy && (
            <OpenedNotices
              projectId={project.id}
              shown={[paths.project(project.id, 'resultado')]}
            />
          )}
          {award && <AwardPanel project={project} award={award} row={published?.row} />}
          {project.status === 'admitido' && isOut(published?.row.outcome) && (
            <Callout type="success">
              El proyecto ha sido readmitido después de esta lista. Su resultado saldrá en la
              siguiente.
            </Callout>
          )}
          {published && (
            <PublishedResult
              convocatoriaId={project.convocatoria.id}
              result={published}
              showsConditions={!award}
            />
          )}
          {isStaff &&
            !project.participates &&
            project.status === 'admitido' &&
            published &&
            published.row.position !== null && (
              <div>
                <DialogAction label="Cambiar el importe o las condiciones">
                  <AmountDialog project={published.row} />
                </DialogAction>
              </div>
            )}
          {alegaciones
            .filter(
              ({ status }) =>
                status !== 'no_presentada' &&
                (status !== 'abierta' || project.status !== 'retirado'),
            )
            .map((alegacion) => (
              <AlegacionPanel key={alegacion.id} alegacion={alegacion} />
            ))}
          {published && <ResultMerits detail={published.detail} />}
          {published && <ResultCriteria detail={published.detail} />}
        </div>
      )}
    </Loaded>
  );
}
