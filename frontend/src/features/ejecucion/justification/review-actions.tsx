import type { ReactElement } from 'react';
import type { JustificationDto } from '#api/generated/api.schemas';
import { useDeclareFailure } from '#api/generated/justification';
import { ConfirmAction } from '#components/confirm-action';
import { DialogAction } from '#components/dialog-action';
import { ExtendDialog, ReviewerDialog } from './arrangement-dialogs';
import { ApproveDialog, CorrectionsDialog } from './review-dialogs';

export function ReviewActions({
  justification,
}: {
  justification: JustificationDto;
}): ReactElement | null {
  const { projectId: id, reviewer, term, actions, stamp } = justification;
  const { approve, askCorrections, assignReviewer, extend, declareFailure } = actions;
  const fail = useDeclareFailure();
  if (![approve, assignReviewer, extend, declareFailure].some(Boolean)) return null;
  return (
    <div className="row top">
      <DialogAction
        action={approve}
        type="primary"
        dialog={(close) => <ApproveDialog justification={justification} onClose={close} />}
      >
        Aprobar y cerrar
      </DialogAction>
      <DialogAction
        action={askCorrections}
        dialog={(close) => <CorrectionsDialog justification={justification} onClose={close} />}
      >
        Pedir correcciones
      </DialogAction>
      <DialogAction
        action={assignReviewer}
        dialog={(close) => <ReviewerDialog justification={justification} onClose={close} />}
      >
        {reviewer ? 'Cambiar de corrector' : 'Asignar corrector'}
      </DialogAction>
      <DialogAction
        action={extend}
        dialog={(close) => <ExtendDialog projectId={id} onClose={close} />}
      >
        {term ? 'Ampliar el plazo' : 'Fijar el plazo'}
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
