import { Form } from 'antd';
import type { ReactElement } from 'react';
import type { TransferProjectDto } from '#api/generated/api.schemas';
import { FormDialog } from '#components/form-dialog';
import { required } from '#components/form-error';
import { PresentadorSelect } from '#components/presentador-select';
import { ReasonField } from '#components/reason-field';

interface Props {
  /** Names what is transferred: «el proyecto» or «3 proyectos». */
  what: string;
  onSubmit: (transfer: TransferProjectDto) => Promise<unknown>;
  onClose: () => void;
}

export function TransferDialog({ what, onSubmit, onClose }: Props): ReactElement {
  return (
    <FormDialog
      title={`Transferir ${what}`}
      submitLabel="Transferir"
      onSubmit={onSubmit}
      onClose={onClose}
    >
      <Form.Item
        name="ownerId"
        label="Nueva persona responsable"
        extra="Quien lo era hasta ahora dejará de tener acceso. Avisaremos a las dos."
        rules={required('Elige a la persona.')}
      >
        <PresentadorSelect />
      </Form.Item>
      <ReasonField />
    </FormDialog>
  );
}
