import '#features/ejecucion/ejecucion.css';
import type { ReactElement } from 'react';
import type { ExecutionDto, LedgerEntryDto } from '#api/generated/api.schemas';
import { useReversePayment } from '#api/generated/execution';
import { ConfirmAction } from '#components/confirm-action';
import { actionColumn, Rows } from '#components/data-table/rows';
import { DialogAction } from '#components/dialog-action';
import { Money } from '#components/money';
import { TablePanel } from '#components/panel';
import { Ranked } from '#components/ranked';
import { Tag } from '#components/status-tag';
import { formatDay } from '#lib/dates';
import { formatMoney } from '#lib/numbers';
import { figureColumns, LedgerSums } from './figures';
import { PaymentDialog } from './payment-dialog';

export function MoneyPanel({
  execution: { projectId, money, choices },
}: {
  execution: ExecutionDto;
}): ReactElement | null {
  const { lines, sums, entries, followsPayments, record } = money;
  if (lines.length === 0 && entries.length === 0 && !record) return null;
  const button = (
    <DialogAction action={record} label="Registrar un pago o un reintegro">
      <PaymentDialog projectId={projectId} money={money} centers={choices.centers} />
    </DialogAction>
  );
  return (
    <TablePanel title={followsPayments ? 'Dinero recibido' : 'La ayuda, por centro'} extra={button}>
      {lines.length > 1 && (
        <div className="panel-heading">
          <LedgerSums sums={sums} followsPayments={followsPayments} />
        </div>
      )}
      <Rows
        columns={[
          { title: 'Centro', cell: ({ center }) => <strong>{center}</strong> },
          ...figureColumns(lines, followsPayments),
        ]}
        rows={lines}
        rowKey={({ centerId }) => centerId}
      />
      {entries.length > 0 && (
        <Rows
          rows={entries}
          rowKey={({ id }) => id}
          columns={[
            {
              title: 'Apunte',
              cell: ({ kind, center, reference, reversedBecause }) => (
                <Ranked
                  title={
                    <>
                      {`${kind === 'pago' ? 'Pago a' : 'Reintegro de'} ${center.name}`}{' '}
                      {reversedBecause !== null && <Tag>Anulado</Tag>}
                    </>
                  }
                  details={[reference, reversedBecause && `Motivo: ${reversedBecause}`]}
                />
              ),
            },
            { title: 'Día', cell: ({ day }) => formatDay(day) },
            {
              title: 'Importe',
              align: 'right',
              cell: ({ amount, reversedBecause }) => (
                <span className={reversedBecause === null ? undefined : 'reversed'}>
                  <Money cents={amount} />
                </span>
              ),
            },
            entries.some(({ reverse }) => reverse) &&
              actionColumn<LedgerEntryDto>(
                (entry) => entry.reverse && <Reverse projectId={projectId} entry={entry} />,
              ),
          ]}
        />
      )}
    </TablePanel>
  );
}

function Reverse({
  projectId: id,
  entry,
}: {
  projectId: number;
  entry: LedgerEntryDto;
}): ReactElement {
  const reverse = useReversePayment();
  const what = `el ${entry.kind} de ${formatMoney(entry.amount)} de ${entry.center.name}`;
  return (
    <ConfirmAction
      action={entry.reverse}
      type="text"
      danger
      label="Anular"
      aria-label={`Anular ${what}`}
      question={`¿Anular ${what}?`}
      consequence="Dejará de contar, y quedará a la vista como anulado. Úsalo para un apunte equivocado: el dinero que vuelve se registra como reintegro."
      asksReason
      reasonHint="Lo leen quienes presentan el proyecto."
      done="Apunte anulado"
      onConfirm={(reason) => reverse.mutateAsync({ id, entryId: entry.id, data: { reason } })}
    />
  );
}
