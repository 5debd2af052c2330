import type { ReactElement } from 'react';
import type { ApproveDeliveryDto, DeliveryDto } from '#api/generated/api.schemas';
import {
  useApproveDelivery,
  useAskDeliveryCorrections,
  useAssignDeliveryReviewer,
  useExtendDelivery,
  useWaiveDelivery,
} from '#api/generated/deliveries';
import { ConfirmAction } from '#components/confirm-action';
import { DialogAction } from '#components/dialog-action';
import { LongTextField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { CorrectionsDialog } from '#features/ejecucion/corrections-dialog';
import { DueDayDialog } from '#features/ejecucion/due-day-dialog';
import { ReviewerDialog } from '#features/ejecucion/reviewer-dialog';

export function DeliveryActions({
  delivery: { id, title, project, reviewer, report, actions, stamp },
}: {
  delivery: DeliveryDto;
}): ReactElement | null {
  const [approve, ask, assign, extend, waive] = [
    useApproveDelivery(),
    useAskDeliveryCorrections(),
    useAssignDeliveryReviewer(),
    useExtendDelivery(),
    useWaiveDelivery(),
  ];
  const params = { seen: stamp };
  if (![actions.approve, actions.assignReviewer, actions.waive].some(Boolean)) return null;
  return (
    <div className="row top">
      <DialogAction action={actions.approve} type="primary" label="Aprobar">
        <FormDialog<ApproveDeliveryDto>
          title={`¿Aprobar «${title}»?`}
          submitLabel="Aprobar"
          onSubmit={(data) => approve.mutateAsync({ id, params, data })}
          done="Entrega aprobada"
        >
          <LongTextField
            name="note"
            label="Observaciones (opcional)"
            extra="Las leen quienes presentan el proyecto. Después ya no se podrá pedir ninguna corrección."
          />
        </FormDialog>
      </DialogAction>
      <DialogAction action={actions.askCorrections} label="Pedir correcciones">
        <CorrectionsDialog
          report={report}
          onSubmit={(data) => ask.mutateAsync({ id, params, data })}
        />
      </DialogAction>
      <DialogAction
        action={actions.assignReviewer}
        label={reviewer ? 'Cambiar de corrector' : 'Asignar corrector'}
      >
        <ReviewerDialog
          projectId={project.id}
          reviewer={reviewer}
          onSubmit={(data) => assign.mutateAsync({ id, params, data })}
        />
      </DialogAction>
      <DialogAction action={actions.extend} label="Ampliar el plazo">
        <DueDayDialog
          title="Plazo de esta entrega, para este proyecto"
          onSubmit={(data) => extend.mutateAsync({ id, data })}
        />
      </DialogAction>
      <ConfirmAction
        action={actions.waive}
        label="Dispensar"
        question={`¿Dispensar de «${title}» a este proyecto?`}
        consequence="Ya no tendrá que presentarla, y se podrá cerrar sin ella. No se puede deshacer."
        asksReason
        reasonHint="Lo leen quienes presentan el proyecto."
        done="Entrega dispensada"
        onConfirm={(reason) => waive.mutateAsync({ id, params, data: { reason } })}
      />
    </div>
  );
}
