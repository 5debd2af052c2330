import type { ComponentType, ReactElement } from 'react';
import {
  ChangeKind,
  type ExecutionDto,
  type JoinerDto,
  type PotDto,
} from '#api/generated/api.schemas';
import { useAskChange } from '#api/generated/execution';
import { DialogAction } from '#components/dialog-action';
import { ReasonField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { formatDay } from '#lib/dates';
import { toastSuccess } from '#lib/toast';
import {
  BudgetFields,
  type ChangeValues,
  DateFields,
  OwnerFields,
  postponable,
  TeamFields,
} from './change-fields';

interface KindOfChange {
  label: string;
  Fields: ComponentType<{ execution: ExecutionDto }>;
  initial: (execution: ExecutionDto) => Partial<ChangeValues>;
}

const KINDS: Record<ChangeKind, KindOfChange> = {
  equipo: {
    label: 'Cambiar el equipo',
    Fields: TeamFields,
    initial: ({ choices }) => ({
      move: 'both',
      joins: { centerId: choices.centers[0]?.id } as JoinerDto,
    }),
  },
  presupuesto: {
    label: 'Mover dinero',
    Fields: BudgetFields,
    initial: ({ choices }) => {
      const pot = { centerId: choices.centers[0]?.id } as PotDto;
      return { from: pot, to: { ...pot } };
    },
  },
  plazo: {
    label: 'Pedir más plazo',
    Fields: DateFields,
    initial: (execution) => ({ deliveryId: postponable(execution)[0]?.value }),
  },
  responsable: { label: 'Cambiar de responsable', Fields: OwnerFields, initial: () => ({}) },
};

/** When no change can be asked for, only the team's button stays, to say why. */
export function AskChange({
  execution,
  kind,
}: {
  execution: ExecutionDto;
  kind: ChangeKind;
}): ReactElement | null {
  const { projectId: id, askChange, choices, stamp } = execution;
  const { label, Fields, initial } = KINDS[kind];
  const ask = useAskChange();
  if (!askChange?.allowed && kind !== 'equipo') return null;
  const send = async ({ move: _move, deliveryId, ...values }: ChangeValues): Promise<void> => {
    const { changes } = await ask.mutateAsync({
      id,
      params: { seen: stamp },
      data: { ...values, kind, deliveryId: deliveryId || undefined },
    });
    toastSuccess(changes[0]?.status === 'concedido' ? 'Presupuesto modificado' : 'Cambio pedido');
  };
  return (
    <DialogAction action={askChange} label={label}>
      <FormDialog<ChangeValues>
        title={label}
        submitLabel="Pedir el cambio"
        width={620}
        initialValues={initial(execution)}
        onSubmit={send}
      >
        <Fields execution={execution} />
        <ReasonField
          extra={`Lo lee la coordinación: no hace falta dar datos de salud.${choices.changesUntil ? ` Puedes pedir cambios hasta el ${formatDay(choices.changesUntil)}.` : ''}`}
        />
      </FormDialog>
    </DialogAction>
  );
}
