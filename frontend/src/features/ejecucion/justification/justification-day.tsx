import type { ReactElement } from 'react';
import type { CallAwardsDto } from '#api/generated/api.schemas';
import { useExtendCallJustification } from '#api/generated/awards';
import { DialogAction } from '#components/dialog-action';
import { DueDayDialog } from '#features/ejecucion/due-day-dialog';
import { formatDay } from '#lib/dates';

/** The day on which all of a call's awards are due, and the way to set it or put it off. */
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
    <div className="row spread">
      <p className="muted grows">
        {day
          ? `Las ayudas se justifican hasta el ${formatDay(day)}.`
          : 'Aún no hay plazo para justificar las ayudas.'}
      </p>
      <DialogAction
        action={extendJustification}
        label={day ? 'Ampliar el plazo' : 'Fijar el plazo'}
      >
        <DueDayDialog
          title="Plazo para justificar todas las ayudas"
          reach="Avisaremos a quienes ya han aceptado. Quien tenga un día posterior lo conserva."
          onSubmit={(data) => extend.mutateAsync({ id, data })}
        />
      </DialogAction>
    </div>
  );
}
