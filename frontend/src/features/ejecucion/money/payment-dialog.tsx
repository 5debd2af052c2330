import { Checkbox, Form, Radio, Select } from 'antd';
import { type ReactElement, useState } from 'react';
import type {
  LedgerLineDto,
  NamedDto,
  PaymentDto,
  ProjectLedgerDto,
} from '#api/generated/api.schemas';
import { useGetExecution, useRecordPayment } from '#api/generated/execution';
import { DayField } from '#components/day-input';
import { MoneyField } from '#components/decimal-input';
import { Field, TextField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { LoadedDialog } from '#components/loaded-dialog';
import { formatMoney } from '#lib/numbers';
import { FRESH } from '#lib/query-client';

interface Props {
  projectId: number;
  money: ProjectLedgerDto;
  centers: NamedDto[];
  /** The centre to start with. By default it is the first that has something outstanding. */
  centerId?: number;
}

/** What is outstanding for a centre, which is nearly always what is being recorded. */
function outstanding(
  { lines }: ProjectLedgerDto,
  centerId: number | undefined,
): Partial<PaymentDto> {
  const { toPay = 0, toRefund = 0 } = lines.find((line) => line.centerId === centerId) ?? {};
  return {
    centerId,
    kind: toRefund > 0 ? 'reintegro' : 'pago',
    amount: toRefund || toPay || undefined,
  };
}

export function PaymentDialog({ projectId: id, money, centers, centerId }: Props): ReactElement {
  const [form] = Form.useForm<PaymentDto>();
  const chosen = Form.useWatch('centerId', form);
  const [isExcess, setExcess] = useState(false);
  const record = useRecordPayment({
    mutation: { onError: ({ code }) => code === 'over_award' && setExcess(true) },
  });
  const line = money.lines.find((one) => one.centerId === chosen);
  const first =
    centerId ??
    money.lines.find(({ toPay, toRefund }) => toPay + toRefund > 0)?.centerId ??
    centers[0]?.id;
  return (
    <FormDialog<PaymentDto>
      title="Registrar un pago o un reintegro"
      submitLabel="Registrar"
      form={form}
      initialValues={outstanding(money, first)}
      onSubmit={(data) => record.mutateAsync({ id, params: { seen: money.stamp }, data })}
      done="Apunte registrado"
    >
      <Field
        name="centerId"
        label="Centro"
        extra={
          line &&
          `Tiene concedidos ${formatMoney(line.awarded)} y ha cobrado ${formatMoney(line.paid - line.refunded)}.`
        }
      >
        <Select
          options={centers.map(({ id: value, name: label }) => ({ value, label }))}
          onChange={(next: number) => form.setFieldsValue(outstanding(money, next))}
        />
      </Field>
      <Field name="kind" label="Tipo">
        <Radio.Group
          aria-label="Tipo"
          options={[
            { value: 'pago', label: 'Pago al centro' },
            { value: 'reintegro', label: 'Reintegro del centro' },
          ]}
        />
      </Field>
      <div className="field-grid">
        <MoneyField name="amount" label="Importe" required="Escribe el importe." />
        <DayField name="day" label="Día en que se hizo" required="Indica el día." />
      </div>
      <TextField
        name="reference"
        label="Referencia (opcional)"
        extra="Un apunte no se puede modificar: si está mal, se anula."
      />
      {isExcess && (
        <Field
          name="undue"
          valuePropName="checked"
          extra="Por ejemplo, tras una renuncia o una rectificación. Se notificará al proyecto que tiene que devolver lo que sobra."
        >
          <Checkbox>La tesorería lo ha pagado, aunque ya no correspondía</Checkbox>
        </Field>
      )}
    </FormDialog>
  );
}

/** The same, from a list that has not loaded the project's own ledger. */
export function LinePaymentDialog({
  line: { projectId, centerId },
}: {
  line: LedgerLineDto;
}): ReactElement {
  const query = useGetExecution(projectId, FRESH);
  return (
    <LoadedDialog query={query} title="Registrar un pago o un reintegro">
      {({ money, choices }) => (
        <PaymentDialog
          projectId={projectId}
          money={money}
          centers={choices.centers}
          centerId={centerId}
        />
      )}
    </LoadedDialog>
  );
}
