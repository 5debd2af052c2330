import type { ReactElement } from 'react';
import type { BalanceDto, SectionBalanceDto } from '#api/generated/api.schemas';
import { Callout } from '#components/callout';
import { BigMoney } from '#components/credit-figures';
import { type Column, Rows } from '#components/data-table/rows';
import { Money } from '#components/money';
import { Facts, TablePanel } from '#components/panel';
import { formatMoney } from '#lib/numbers';

const COLUMNS: Column<SectionBalanceDto>[] = [
  { title: 'Partida', cell: ({ title }) => <strong>{title}</strong> },
  { title: 'Presupuestado', align: 'right', cell: ({ budgeted }) => <Money cents={budgeted} /> },
  { title: 'Gastado', align: 'right', cell: ({ spent }) => <Money cents={spent} /> },
  {
    title: 'Desviación',
    align: 'right',
    cell: ({ deviation }) =>
      deviation === 0 ? (
        'Ninguna'
      ) : (
        <span className="figure">{`${formatMoney(Math.abs(deviation))} ${deviation > 0 ? 'más' : 'menos'}`}</span>
      ),
  },
];

export function Balance({
  balance: { sections, awarded, spent, unspent, warnings },
}: {
  balance: BalanceDto;
}): ReactElement | null {
  // A type with no money has no expenses to set against a budget.
  if (sections.length === 0) return null;
  const inUse = sections.filter((section) => section.budgeted > 0 || section.spent > 0);
  return (
    <TablePanel title="Gastos frente al presupuesto">
      <div className="panel-heading stack">
        <Facts
          items={{
            Ayuda: <BigMoney cents={awarded} />,
            Gastado: <BigMoney cents={spent} />,
            'Sin gastar': <BigMoney cents={unspent} />,
            'Gastado de más, que la ayuda no cubre': spent > awarded && (
              <BigMoney cents={spent - awarded} />
            ),
          }}
        />
        {warnings.length > 0 && (
          <Callout type="warning" title="Conviene revisar">
            <ul className="plain-list">
              {warnings.map((warning) => (
                <li key={warning}>{warning}</li>
              ))}
            </ul>
          </Callout>
        )}
      </div>
      <Rows columns={COLUMNS} rows={inUse} rowKey={(section) => inUse.indexOf(section)} />
    </TablePanel>
  );
}
