import type { ReactElement } from 'react';
import type { ProjectDto } from '#api/generated/api.schemas';
import { useDeleteProject, useTransferProject, useWithdrawProject } from '#api/generated/proyectos';
import { ActionButton } from '#components/action-button';
import { ConfirmAction } from '#components/confirm-action';
import { DialogAction } from '#components/dialog-action';
import { AssignButton } from '#features/evaluations/assignment/assign-button';
import { OwnEvaluationLink } from '#features/evaluations/own-evaluation-link';
import { AdmissionButtons } from '#features/proyectos/admission/admission-buttons';
import { TransferDialog } from '#features/proyectos/people/transfer-dialog';
import { titleOf } from '#features/proyectos/project-name';
import { hasResults } from '#lib/convocatoria-stages';
import { paths } from '#lib/paths';
import { useActsAs } from '#lib/session';
import { useLeavingFor } from '#lib/use-leaving-for';

export function ProjectActions({ project }: { project: ProjectDto }): ReactElement {
  const { id, status, actions, openSubsanacion, stamp, workingCopy } = project;
  const evaluates = useActsAs(['evaluador', 'corrector']);

  const transfer = useTransferProject();
  const withdraw = useWithdrawProject();

  const remove = useDeleteProject(useLeavingFor(paths.projects));
  const isDraft = status === 'borrador';
  return (
    <>
      <ConfirmAction
        action={actions.delete}
        danger
        label="Eliminar el borrador"
        question="¿Eliminar este borrador?"
        consequence={`«${titleOf(project)}» se borrará con sus archivos, y no se puede deshacer.`}
        done="Borrador eliminado"
        onConfirm={() => remove.mutateAsync({ id, params: { seen: workingCopy?.stamp ?? stamp } })}
      />
      <ConfirmAction
        action={actions.withdraw}
        danger
        label="Retirar la solicitud"
        question="¿Retirar la solicitud?"
        consequence={`«${titleOf(project)}» dejará de participar en la convocatoria y se cancelará lo que tenga abierto. No se puede deshacer.`}
        done="Solicitud retirada"
        onConfirm={() => withdraw.mutateAsync({ id, data: {}, params: { seen: stamp } })}
      />
      <DialogAction action={actions.transfer} label="Transferir">
        <TransferDialog
          what="el proyecto"
          onSubmit={(data) => transfer.mutateAsync({ id, data, params: { seen: stamp } })}
          done="Proyecto transferido"
        />
      </DialogAction>
      {/* With a subsanación open, its own notice leads to what can be done. */}
      {!openSubsanacion && (
        <>
          <ActionButton
            action={
              (actions.withdraw || actions.submit) && !hasResults(project.convocatoria.status)
                ? actions.edit
                : undefined
            }
            type={isDraft ? 'primary' : 'default'}
            to={paths.editProject(id)}
          >
            {isDraft ? 'Continuar el borrador' : 'Modificar la solicitud'}
          </ActionButton>
          <ActionButton action={actions.requestSubsanacion} to={paths.project(id, 'revision')}>
            Pedir subsanación
          </ActionButton>
        </>
      )}
      {evaluates && <OwnEvaluationLink projectId={id} />}
      <AdmissionButtons project={project} />
      {status === 'admitido' && (
        <AssignButton
          project={project}
          type={hasResults(project.convocatoria.status) ? 'default' : 'primary'}
          label="Asignar evaluadores"
        />
      )}
    </>
  );
}
