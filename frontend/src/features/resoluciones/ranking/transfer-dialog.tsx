import { Select } from 'antd';
import type { ReactElement } from 'react';
import type { RankingDto } from '#api/generated/api.schemas';
import { useTransferCredit } from '#api/generated/ranking';
import { MoneyField } from '#components/decimal-input';
import { Field, ReasonField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { formatMoney } from '#lib/numbers';

/** Stands for the common pool, whose id is null, since a select cannot hold null. */
const COMMON = 0;

interface Values {
  fromPoolId: number;
  toPoolId: number;
  amount: number;
  reason: string;
}

export function TransferDialog({
  convocatoriaId,
  ranking: { pools, stamp },
}: {
  convocatoriaId: number;
  ranking: RankingDto;
}): ReactElement {
  const transfer = useTransferCredit();
  const options = pools
    .filter(({ noMoney }) => !noMoney)
    .map(({ id, name, credit, awarded }) => ({
      value: id ?? COMMON,
      label: `${name}: ${formatMoney(credit - awarded)} libres`,
    }));
  const send = ({ fromPoolId, toPoolId, ...rest }: Values): Promise<unknown> =>
    transfer.mutateAsync({
      id: convocatoriaId,
      params: { seen: stamp },
      data: { ...rest, fromPoolId: fromPoolId || null, toPoolId: toPoolId || null },
    });
  return (
    <FormDialog<Values>
      title="Traspasar crédito sin repartir"
      submitLabel="Traspasar"
      onSubmit={send}
      done="Crédito traspasado"
    >
      <Field name="fromPoolId" label="Desde" required="Elige de dónde sale.">
        <Select options={options} />
      </Field>
      <Field name="toPoolId" label="Hacia" required="Elige adónde va.">
        <Select options={options} />
      </Field>
      <MoneyField name="amount" label="Importe" required="Escribe el importe." />
      <ReasonField extra="Constará en el acta." />
    </FormDialog>
  );
}
