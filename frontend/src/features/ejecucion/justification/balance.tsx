import type { ReactElement, ReactNode } from 'react';
import type { BalanceDto, CenterBalanceDto, SectionBalanceDto } from '#api/generated/api.schemas';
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

const BY_CENTER: Column<CenterBalanceDto>[] = [
  { title: 'Centro', cell: ({ name }) => <strong>{name}</strong> },
  {
    title: 'Su parte de la ayuda',
    align: 'right',
    cell: ({ awarded }) => <Money cents={awarded} />,
  },
  { title: 'Gastado', align: 'right', cell: ({ spent }) => <Money cents={spent} /> },
  {
    title: 'Sin gastar',
    align: 'right',
    cell: ({ awarded, justified }) => <Money cents={awarded - justified} />,
  },
];

export function Balance({
  balance: { sections, centers, awarded, spent, unspent, warnings },
  extra,
  isUnknown,
}: {
  balance: BalanceDto;
  /** Nothing has been sent, and only the authors see their draft, so it shows the budget alone. */
  isUnknown?: boolean;
  extra?: ReactNode;
}): ReactElement | null {
  // A type with no money has no expenses to set against a budget.
  if (sections.length === 0) return null;
  const inUse = sections.filter((section) => section.budgeted > 0 || section.spent > 0);
  const spenders = centers.filter((center) => center.awarded > 0 || center.spent > 0);
  if (isUnknown)
    return (
      <TablePanel
        title="Presupuesto en vigor"
        extra={<span className="muted">Los gastos se ven al presentarse la justificación.</span>}
      >
        <Rows
          columns={COLUMNS.slice(0, 2)}
          rows={inUse}
          rowKey={(section) => inUse.indexOf(section)}
        />
      </TablePanel>
    );

  return (
    <TablePanel title="Gastos frente al presupuesto" extra={extra}>
      <div className="panel-heading stack">
        <Facts
          items={{
            Ayuda: <BigMoney cents={awarded} />,
            Gastado: <BigMoney cents={spent} />,
            [spent + unspent > awarded && unspent > 0 ? 'Sin justificar' : 'Sin gastar']: (
              <BigMoney cents={unspent} />
            ),
            'Gastado de más, que la ayuda no cubre': spent + unspent > awarded && (
              <BigMoney cents={spent + unspent - awarded} />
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
      {spenders.length > 1 && <Rows columns={BY_CENTER} rows={spenders} rowKey={({ id }) => id} />}
    </TablePanel>
  );
}
