import type { ReactElement } from 'react';
import type { ProjectDto } from '#api/generated/api.schemas';
import { useAdmitProject, useExcludeProject, useReadmitProject } from '#api/generated/proyectos';
import { useGetNextRound } from '#api/generated/subsanaciones';
import { ConfirmAction } from '#components/confirm-action';
import { DialogAction } from '#components/dialog-action';
import { titleOf } from '#features/proyectos/project-name';
import { FRESH } from '#lib/query-client';
import { ExcludeDialog } from './exclude-dialog';

export function AdmissionButtons({ project }: { project: ProjectDto }): ReactElement {
  const { id, actions, submitted } = project;
  const params = { seen: project.stamp };
  const admit = useAdmitProject();
  const exclude = useExcludeProject();
  const readmit = useReadmitProject();

  return (
    <>
      <DialogAction action={actions.exclude} danger label="Excluir">
        <ExcludeDialog
          what="este proyecto"
          onSubmit={(data) => exclude.mutateAsync({ id, params, data })}
          done="Proyecto excluido"
        />
      </DialogAction>
      <ConfirmAction
        action={actions.admit}
        type="primary"
        label="Admitir"
        question="¿Admitir este proyecto?"
        consequence={<Admission project={project} />}
        done="Proyecto admitido"
        onConfirm={() =>
          admit.mutateAsync({ id, params, data: { submittedVersion: submitted!.number } })
        }
      />
      <ConfirmAction
        action={actions.readmit}
        type="primary"
        label="Readmitir"
        question="¿Readmitir este proyecto?"
        consequence={`«${titleOf(project)}» volverá a la convocatoria como admitido${project.hasEndorsements ? ' o, si le falta un visto bueno, pendiente de admisión' : ''}.`}
        asksReason
        done="Proyecto readmitido"
        onConfirm={(reason) => readmit.mutateAsync({ id, params, data: { reason } })}
      />
    </>
  );
}

/** Admits a project. It warns of items that were rejected or noted and not asked for again. */
function Admission({ project }: { project: ProjectDto }): ReactElement {
  const waiting = useGetNextRound(project.id, FRESH).data?.items ?? [];
  const labels = waiting.map(
    ({ target, title }) =>
      `«${project.correctableTargets.find((known) => known.target === target)?.label ?? title}»`,
  );
  return (
    <>
      «{titleOf(project)}» pasará a evaluación en su versión {project.submitted?.number}.
      {labels.length > 0 && <strong> Queda sin subsanar: {labels.join(', ')}.</strong>}
    </>
  );
}
