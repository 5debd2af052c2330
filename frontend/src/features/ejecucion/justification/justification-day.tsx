import type { ReactElement } from 'react';
import type { CallAwardsDto } from '#api/generated/api.schemas';
import { useExtendCallJustification } from '#api/generated/awards';
import { DialogAction } from '#components/dialog-action';
import { DueDayDialog } from '#features/ejecucion/due-day-dialog';

/** Sets the day on which all of a call's awards are due, or puts it off. */
export function JustificationDay({
  convocatoriaId: id,
  awards: { justificationDueOn: day, extendJustification },
}: {
  convocatoriaId: number;
  awards: CallAwardsDto;
}): ReactElement | null {
  const extend = useExtendCallJustification();
  if (!extendJustification) return null;
  return (
    <DialogAction
      action={extendJustification}
      label={day ? 'Ampliar la justificación' : 'Fijar el plazo para justificar'}
    >
      <DueDayDialog
        title="Plazo para justificar todas las ayudas"
        reach="Avisaremos a quienes ya han aceptado. Quien tenga un día posterior lo conserva."
        onSubmit={(data) => extend.mutateAsync({ id, data })}
      />
    </DialogAction>
  );
}
