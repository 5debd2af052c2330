import type { ReactElement } from 'react';
import type { JustificationDto } from '#api/generated/api.schemas';
import {
  useAskCorrections,
  useAssignReviewer,
  useDeclareFailure,
  useExtendJustification,
} from '#api/generated/justification';
import { ConfirmAction } from '#components/confirm-action';
import { DialogAction } from '#components/dialog-action';
import { CorrectionsDialog } from '#features/ejecucion/corrections-dialog';
import { DueDayDialog } from '#features/ejecucion/due-day-dialog';
import { ReviewerDialog } from '#features/ejecucion/reviewer-dialog';
import { ApproveDialog } from './approve-dialog';

export function ReviewActions({
  justification,
}: {
  justification: JustificationDto;
}): ReactElement | null {
  const { projectId: id, reviewer, term, actions, stamp } = justification;
  const { approve, askCorrections, assignReviewer, extend, declareFailure } = actions;
  const postpone = useExtendJustification();
  const fail = useDeclareFailure();
  const ask = useAskCorrections();
  const assign = useAssignReviewer();
  const params = { seen: stamp };
  if (![approve, assignReviewer, extend, declareFailure].some(Boolean)) return null;
  return (
    <div className="row top">
      <DialogAction action={approve} type="primary" label="Aprobar y cerrar">
        <ApproveDialog justification={justification} />
      </DialogAction>
      <DialogAction action={askCorrections} label="Pedir correcciones">
        <CorrectionsDialog
          report={justification.report}
          onSubmit={(data) => ask.mutateAsync({ id, params, data })}
        />
      </DialogAction>
      <DialogAction
        action={assignReviewer}
        label={reviewer ? 'Cambiar de corrector' : 'Asignar corrector'}
      >
        <ReviewerDialog
          projectId={id}
          reviewer={reviewer}
          onSubmit={(data) => assign.mutateAsync({ id, params, data })}
        />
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
        consequence={[
          justification.report
            ? 'Ha presentado su justificación.'
            : 'No ha presentado su justificación.',
          'El proyecto terminará sin certificados, tendrá que devolver lo que haya cobrado, y quienes lo presentan leerán el motivo.',
          'Su crédito no pasa a la reserva.',
        ].join(' ')}
        asksReason
        done="Incumplimiento declarado"
        onConfirm={(reason) => fail.mutateAsync({ id, params, data: { reason } })}
      />
    </div>
  );
}
