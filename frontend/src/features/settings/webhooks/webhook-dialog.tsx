import { Checkbox } from 'antd';
import type { ReactElement } from 'react';
import type { WebhookInputDto, WebhookTopic } from '#api/generated/api.schemas';
import { Field, TextField } from '#components/fields';
import { FormDialog, type FormDialogProps } from '#components/form-dialog';
import { atLeastOne } from '#components/form-error';

export const TOPIC_NAMES: Record<WebhookTopic, string> = {
  solicitudes: 'Solicitudes',
  subsanaciones: 'Subsanaciones',
  listas: 'Listas',
  ayudas: 'Ayudas',
  pagos: 'Pagos',
};

export function WebhookDialog(
  props: Omit<FormDialogProps<WebhookInputDto>, 'children'>,
): ReactElement {
  return (
    <FormDialog initialValues={{ topics: Object.keys(TOPIC_NAMES) as WebhookTopic[] }} {...props}>
      <TextField name="name" label="Nombre" required="Di qué programa lo recibe." />
      <TextField
        name="url"
        label="Dirección"
        extra="Te la da quien mantiene ese programa. Empieza por https://."
        required="Escribe la dirección."
      />
      <Field name="topics" label="Qué se envía" rules={atLeastOne('Elige al menos una cosa.')}>
        <Checkbox.Group
          aria-label="Qué se envía"
          options={Object.entries(TOPIC_NAMES).map(([value, label]) => ({ value, label }))}
        />
      </Field>
    </FormDialog>
  );
}
