import type { ReactElement } from 'react';
import type { TransferProjectDto } from '#api/generated/api.schemas';
import { Field, ReasonField } from '#components/fields';
import { FormDialog, type FormDialogProps } from '#components/form-dialog';
import { PresentadorSelect } from '#components/presentador-select';

interface Props extends Pick<FormDialogProps<TransferProjectDto>, 'onSubmit' | 'done'> {
  /** Names what is transferred: «el proyecto» or «3 proyectos». */
  what: string;
}

export function TransferDialog({ what, ...dialog }: Props): ReactElement {
  return (
    <FormDialog title={`Transferir ${what}`} submitLabel="Transferir" {...dialog}>
      <Field
        name="ownerId"
        label="Nueva persona responsable"
        extra="Quien lo era hasta ahora dejará de tener acceso. Avisaremos a las dos."
        required="Elige a la persona."
      >
        <PresentadorSelect />
      </Field>
      <ReasonField />
    </FormDialog>
  );
}
