import { type ReactElement, useState } from 'react';
import type { ProjectDto } from '../../../api/generated/api.schemas';
import {
  useAdmitProject,
  useExcludeProject,
  useReadmitProject,
} from '../../../api/generated/proyectos';
import { ActionButton } from '../../../components/action-button';
import { ConfirmAction } from '../../../components/confirm-action';
import { toastSuccess } from '../../../lib/toast';
import { titleOf } from '../project-name';
import { ExcludeDialog } from './exclude-dialog';

export function AdmissionButtons({ project }: { project: ProjectDto }): ReactElement {
  const { id, actions, submitted } = project;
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
        consequence={`«${titleOf(project)}» pasará a evaluación en su versión ${submitted?.number}.`}
        done="Proyecto admitido"
        onConfirm={() => admit.mutateAsync({ id, data: { submittedVersion: submitted!.number } })}
      />
      <ConfirmAction
        action={actions.readmit}
        type="primary"
        label="Readmitir"
        question="¿Readmitir este proyecto?"
        consequence={`«${titleOf(project)}» volverá a la convocatoria como admitido.`}
        asksReason
        done="Proyecto readmitido"
        onConfirm={(reason) => readmit.mutateAsync({ id, data: { reason } })}
      />
      {excluding && (
        <ExcludeDialog
          what="este proyecto"
          onClose={() => setExcluding(false)}
          onSubmit={(data) =>
            exclude.mutateAsync({ id, data }).then(() => toastSuccess('Proyecto excluido'))
          }
        />
      )}
    </>
  );
}
