import type { ReactElement } from 'react';
import type { PoolDto, RankingItemDto } from '#api/generated/api.schemas';
import { poolInWords } from '#components/credit-figures';
import { actionColumn, type Column } from '#components/data-table/rows';
import { WholeRows } from '#components/data-table/whole-rows';
import { DialogAction } from '#components/dialog-action';
import { Money, Score } from '#components/money';
import { TablePanel, TwoLines } from '#components/panel';
import { Ranked } from '#components/ranked';
import { Tag } from '#components/status-tag';
import { OutcomeTag } from '#features/resoluciones/lists/outcome-tag';
import { formatMoney } from '#lib/numbers';
import { paths } from '#lib/paths';
import { StrikeDialog } from './strike-dialog';

function ForecastTag({
  item: { outcome, awarded, eligible },
}: {
  item: RankingItemDto;
}): ReactElement {
  if (outcome === 'pendiente') return <Tag tone="warning">En revisión</Tag>;
  if (outcome === 'concedido')
    return <Tag tone="success">{awarded < eligible ? 'Financiado en parte' : 'Financiado'}</Tag>;
  if (outcome === 'reserva') return <Tag tone="warning">En reserva</Tag>;
  return <Tag tone="error">{eligible > 0 ? 'No supera la rúbrica' : 'Sin gastos válidos'}</Tag>;
}

function columnsOf(resolved: boolean): (Column<RankingItemDto> | false)[] {
  return [
    {
      title: 'Posición y proyecto',
      cell: ({
        position,
        projectId,
        title,
        registryNumber,
        center,
        notes,
        explanation,
        requested,
        eligible,
      }) => (
        <Ranked
          position={position}
          title={title}
          to={paths.project(projectId, resolved ? 'resultado' : 'evaluaciones')}
          details={[
            `N.º ${registryNumber} · ${center}`,
            ...notes,
            eligible < requested &&
              `Gastos no subvencionables: ${formatMoney(requested - eligible)}.`,
            (resolved || position !== null) && explanation,
          ]}
        />
      ),
    },
    {
      title: 'Puntuación',
      align: 'right',
      cell: ({ score }) => (
        <strong>
          <Score points={score} />
        </strong>
      ),
    },
    { title: 'Solicita', align: 'right', cell: ({ requested }) => <Money cents={requested} /> },
    {
      title: 'Recibe',
      align: 'right',
      cell: ({ awarded, creditLeft }) =>
        awarded > 0 && (
          <TwoLines
            detail={
              !resolved && <span className="figure">quedan {formatMoney(creditLeft ?? 0)}</span>
            }
          >
            <strong>
              <Money cents={awarded} />
            </strong>
          </TwoLines>
        ),
    },
    {
      title: 'Resultado',
      cell: (item) =>
        resolved ? (
          <OutcomeTag kind="definitiva" outcome={item.outcome} />
        ) : (
          <ForecastTag item={item} />
        ),
    },
    !resolved &&
      actionColumn((item) => (
        <DialogAction size="small" aria-label={`Gastos de ${item.title}`} label="Gastos">
          <StrikeDialog project={item} />
        </DialogAction>
      )),
  ];
}

interface Props {
  /** The pool is undefined when the convocatoria has only one. */
  pool: PoolDto | undefined;
  items: RankingItemDto[];
  /** The projects that match the search, from every pool. */
  found: RankingItemDto[];
  resolved: boolean;
}

/** A dashed line follows the last project that is funded. */
export function PoolRanking({ pool, items, found, resolved }: Props): ReactElement | null {
  const shown = new Set(found);
  const rows = items.filter((item) => shown.has(item));
  if (rows.length === 0 && items.length > 0) return null;
  const lastFunded = items.findLast(({ awarded }) => awarded > 0);
  const rowClass = (item: RankingItemDto): string =>
    `${item.awarded > 0 ? 'funded' : ''} ${item === lastFunded && item !== items.at(-1) ? 'cut-line' : ''}`;
  return (
    <TablePanel
      title={pool?.name}
      extra={pool && <span className="muted">{poolInWords(pool)}</span>}
    >
      {items.length > 0 ? (
        <WholeRows
          columns={columnsOf(resolved)}
          rows={rows}
          rowKey={({ projectId }) => projectId}
          rowClassName={rowClass}
        />
      ) : (
        <p className="panel-heading muted">Ningún proyecto puntuado compite por este crédito.</p>
      )}
    </TablePanel>
  );
}
