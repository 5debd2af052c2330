import { Form, Radio } from 'antd';
import type { ReactElement } from 'react';
import type { AwardDto, RectifyDto } from '#api/generated/api.schemas';
import { useRectifyAward } from '#api/generated/awards';
import { Callout } from '#components/callout';
import { MoneyField } from '#components/decimal-input';
import { Field, LongTextField, ReasonField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { Money } from '#components/money';
import { StatusTag } from '#components/status-tag';

const OUTCOMES = [
  { value: 'concedido', label: 'Concedido' },
  { value: 'reserva', label: 'En reserva' },
  { value: 'denegado', label: 'Denegado' },
];

export function RectifyDialog({
  projectId: id,
  award: { status, amount, conditions, stamp },
  due,
  noMoney,
}: {
  projectId: number;
  award: AwardDto;
  /** What it gets if there is credit for it. */
  due: number | undefined;
  noMoney?: boolean;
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
      initialValues={{ amount: amount || due, conditions }}
      onSubmit={(data) => rectify.mutateAsync({ id, params: { seen: stamp }, data })}
      done="Resolución rectificada"
    >
      <div className="stack">
        <p>
          Cambia el resultado de este proyecto, sin superar el crédito, y publica otra lista
          definitiva. Una ayuda rectificada hay que aceptarla de nuevo, y volver a presentar su
          justificación si ya la tenía.
        </p>
        {status === 'cerrado' && (
          <Callout type="warning">
            El proyecto está cerrado: se revocarán sus certificados, y lo justificado dejará de
            contar.
          </Callout>
        )}
        <p className="row">
          Ahora: <StatusTag of="project" status={status} /> {amount > 0 && <Money cents={amount} />}
        </p>
        <div>
          <Field name="outcome" label="Nuevo resultado" required="Elige el resultado.">
            <Radio.Group aria-label="Nuevo resultado" options={OUTCOMES} />
          </Field>
          {outcome === 'concedido' && !noMoney && (
            <MoneyField
              name="amount"
              label="Importe"
              extra="Con 0 se aprueba sin financiación."
              required="Escribe el importe."
            />
          )}
          {outcome === 'concedido' && (
            <LongTextField name="conditions" label="Condiciones (opcional)" />
          )}
          <ReasonField extra="Se publica con la lista." />
        </div>
      </div>
    </FormDialog>
  );
}
