import { Form } from 'antd';
import type { ReactElement } from 'react';
import type { ExtendJustificationDto } from '#api/generated/api.schemas';
import { DayInput } from '#components/day-input';
import { FormDialog } from '#components/form-dialog';
import { required } from '#components/form-error';
import { ReasonField } from '#components/reason-field';
import { toastSuccess } from '#lib/toast';

interface Props {
  title: string;
  /** Says whom the change reaches, when that is more than one project. */
  reach?: string;
  onSubmit: (data: ExtendJustificationDto) => Promise<unknown>;
  onClose: () => void;
}

export function DueDayDialog({ title, reach, onSubmit, onClose }: Props): ReactElement {
  return (
    <FormDialog<ExtendJustificationDto>
      title={title}
      submitLabel="Guardar el plazo"
      onSubmit={(data) => onSubmit(data).then(() => toastSuccess('Plazo guardado'))}
      onClose={onClose}
    >
      <Form.Item
        name="dueOn"
        label="Nuevo último día"
        extra={`${reach ?? ''} Después ya no se podrá adelantar.`}
        rules={required('Indica el día.')}
      >
        <DayInput />
      </Form.Item>
      <ReasonField extra="Lo lee quien tiene que justificar." />
    </FormDialog>
  );
}
