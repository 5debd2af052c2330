import { Form, Radio } from 'antd';
import type { ReactElement } from 'react';
import type { AwardDto, RectifyDto } from '#api/generated/api.schemas';
import { useRectifyAward } from '#api/generated/awards';
import { MoneyInput } from '#components/decimal-input';
import { FormDialog } from '#components/form-dialog';
import { required } from '#components/form-error';
import { Money } from '#components/money';
import { ReasonField } from '#components/reason-field';
import { StatusTag } from '#components/status-tag';
import { toastSuccess } from '#lib/toast';

const OUTCOMES = [
  { value: 'concedido', label: 'Concedido' },
  { value: 'reserva', label: 'En reserva' },
  { value: 'denegado', label: 'Denegado' },
];

export function RectifyDialog({
  projectId: id,
  award: { status, amount, stamp },
  eligible,
  onClose,
}: {
  projectId: number;
  award: AwardDto;
  eligible: number | undefined;
  onClose: () => void;
}): ReactElement {
  const [form] = Form.useForm<RectifyDto>();
  const outcome = Form.useWatch('outcome', form);
  const rectify = useRectifyAward();
  return (
    <FormDialog<RectifyDto>
      title="Rectificar la resolución"
      submitLabel="Rectificar y publicar"
      danger
      form={form}
      initialValues={{ amount: amount || eligible }}
      onSubmit={(data) =>
        rectify
          .mutateAsync({ id, params: { seen: stamp }, data })
          .then(() => toastSuccess('Resolución rectificada'))
      }
      onClose={onClose}
    >
      <div className="stack">
        <p>
          Cambia el resultado de este proyecto, sin superar el crédito, y publica otra lista
          definitiva. Una ayuda rectificada hay que aceptarla de nuevo, y volver a presentar su
          justificación si ya la tenía.
        </p>
        <p className="row">
          Ahora: <StatusTag of="project" status={status} /> {amount > 0 && <Money cents={amount} />}
        </p>
        <div>
          <Form.Item name="outcome" label="Nuevo resultado" rules={required('Elige el resultado.')}>
            <Radio.Group aria-label="Nuevo resultado" options={OUTCOMES} />
          </Form.Item>
          {outcome === 'concedido' && (
            <Form.Item name="amount" label="Importe" rules={required('Escribe el importe.')}>
              <MoneyInput />
            </Form.Item>
          )}
          <ReasonField extra="Se publica con la lista." />
        </div>
      </div>
    </FormDialog>
  );
}
