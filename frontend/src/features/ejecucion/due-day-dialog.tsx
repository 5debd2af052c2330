import type { ReactElement } from 'react';
import type { ExtendJustificationDto } from '#api/generated/api.schemas';
import { DayField } from '#components/day-input';
import { ReasonField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';

interface Props {
  title: string;
  /** Says whom the change reaches, when that is more than one project. */
  reach?: string;
  onSubmit: (data: ExtendJustificationDto) => Promise<unknown>;
}

export function DueDayDialog({ title, reach, onSubmit }: Props): ReactElement {
  return (
    <FormDialog<ExtendJustificationDto>
      title={title}
      submitLabel="Guardar el plazo"
      onSubmit={onSubmit}
      done="Plazo guardado"
    >
      <DayField
        name="dueOn"
        label="Nuevo último día"
        extra={`${reach ?? ''} Después ya no se podrá adelantar.`}
        required="Indica el día."
      />
      <ReasonField extra="Lo leen quienes presentan el proyecto." />
    </FormDialog>
  );
}
