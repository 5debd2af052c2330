import { type ReactElement, useState } from 'react';
import type { ProjectDto } from '#api/generated/api.schemas';
import { useAdmitProject, useExcludeProject, useReadmitProject } from '#api/generated/proyectos';
import { useGetNextRound } from '#api/generated/subsanaciones';
import { ActionButton } from '#components/action-button';
import { ConfirmAction } from '#components/confirm-action';
import { FRESH } from '#lib/query-client';
import { toastSuccess } from '#lib/toast';
import { titleOf } from '#features/proyectos/project-name';
import { ExcludeDialog } from './exclude-dialog';

export function AdmissionButtons({ project }: { project: ProjectDto }): ReactElement {
  const { id, actions, submitted } = project;
  const params = { seen: project.stamp };
  const [excluding, setExcluding] = useState(false);
  const admit = useAdmitProject();
  const exclude = useExcludeProject();
  const readmit = useReadmitProject();

  return (
    <>
      <ActionButton action={actions.exclude} danger onClick={() => setExcluding(true)}>
        Excluir
      </ActionButton>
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
        consequence={`«${titleOf(project)}» volverá a la convocatoria como admitido.`}
        asksReason
        done="Proyecto readmitido"
        onConfirm={(reason) => readmit.mutateAsync({ id, params, data: { reason } })}
      />
      {excluding && (
        <ExcludeDialog
          what="este proyecto"
          onClose={() => setExcluding(false)}
          onSubmit={(data) =>
            exclude.mutateAsync({ id, params, data }).then(() => toastSuccess('Proyecto excluido'))
          }
        />
      )}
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
