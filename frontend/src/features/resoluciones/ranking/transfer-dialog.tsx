import { Form, Select } from 'antd';
import type { ReactElement } from 'react';
import type { RankingDto } from '#api/generated/api.schemas';
import { useTransferCredit } from '#api/generated/ranking';
import { MoneyInput } from '#components/decimal-input';
import { FormDialog } from '#components/form-dialog';
import { required } from '#components/form-error';
import { ReasonField } from '#components/reason-field';
import { formatMoney } from '#lib/numbers';
import { toastSuccess } from '#lib/toast';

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
  onClose,
}: {
  convocatoriaId: number;
  ranking: RankingDto;
  onClose: () => void;
}): ReactElement {
  const transfer = useTransferCredit();
  const options = pools.map(({ id, name, credit, awarded }) => ({
    value: id ?? COMMON,
    label: `${name}: ${formatMoney(credit - awarded)} libres`,
  }));
  const send = async ({ fromPoolId, toPoolId, ...rest }: Values): Promise<void> => {
    await transfer.mutateAsync({
      id: convocatoriaId,
      params: { seen: stamp },
      data: { ...rest, fromPoolId: fromPoolId || null, toPoolId: toPoolId || null },
    });
    toastSuccess('Crédito traspasado');
  };
  return (
    <FormDialog<Values>
      title="Traspasar crédito sin repartir"
      submitLabel="Traspasar"
      onSubmit={send}
      onClose={onClose}
    >
      <Form.Item name="fromPoolId" label="Desde" rules={required('Elige de dónde sale.')}>
        <Select options={options} />
      </Form.Item>
      <Form.Item name="toPoolId" label="Hacia" rules={required('Elige adónde va.')}>
        <Select options={options} />
      </Form.Item>
      <Form.Item name="amount" label="Importe" rules={required('Escribe el importe.')}>
        <MoneyInput />
      </Form.Item>
      <ReasonField extra="Constará en el acta." />
    </FormDialog>
  );
}
