import type { ReactElement } from 'react';
import type { JustificationDto } from '#api/generated/api.schemas';
import { useDeclareFailure, useExtendJustification } from '#api/generated/justification';
import { ConfirmAction } from '#components/confirm-action';
import { DialogAction } from '#components/dialog-action';
import { ReviewerDialog } from './arrangement-dialogs';
import { DueDayDialog } from './due-day-dialog';
import { ApproveDialog, CorrectionsDialog } from './review-dialogs';

export function ReviewActions({
  justification,
}: {
  justification: JustificationDto;
}): ReactElement | null {
  const { projectId: id, reviewer, term, actions, stamp } = justification;
  const { approve, askCorrections, assignReviewer, extend, declareFailure } = actions;
  const postpone = useExtendJustification();
  const fail = useDeclareFailure();
  if (![approve, assignReviewer, extend, declareFailure].some(Boolean)) return null;
  return (
    <div className="row top">
      <DialogAction action={approve} type="primary" label="Aprobar y cerrar">
        <ApproveDialog justification={justification} />
      </DialogAction>
      <DialogAction action={askCorrections} label="Pedir correcciones">
        <CorrectionsDialog justification={justification} />
      </DialogAction>
      <DialogAction
        action={assignReviewer}
        label={reviewer ? 'Cambiar de corrector' : 'Asignar corrector'}
      >
        <ReviewerDialog justification={justification} />
      </DialogAction>
      <DialogAction action={extend} label={term ? 'Ampliar el plazo' : 'Fijar el plazo'}>
        <DueDayDialog
          title="Plazo para justificar este proyecto"
          onSubmit={(data) => postpone.mutateAsync({ id, data })}
        />
      </DialogAction>
      <ConfirmAction
        action={declareFailure}
        danger
        label="Declarar el incumplimiento"
        question="¿Dar la ayuda por no justificada?"
        consequence={`${justification.report ? 'Ha presentado su justificación.' : 'No ha presentado su justificación.'} El proyecto terminará sin certificados, y quienes lo presentan leerán el motivo. Su crédito no pasa a la reserva.`}
        asksReason
        done="Incumplimiento declarado"
        onConfirm={(reason) => fail.mutateAsync({ id, params: { seen: stamp }, data: { reason } })}
      />
    </div>
  );
}
