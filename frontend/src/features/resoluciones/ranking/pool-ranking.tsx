import { awardRemarks, isFunded } from 'backend/src/platform/text/award-remarks';
import type { ReactElement } from 'react';
import type { PoolDto, PoolTallyDto, RankingItemDto } from '#api/generated/api.schemas';
import { poolInWords } from '#components/credit-figures';
import { actionColumn, type Column, Rows } from '#components/data-table/rows';
import { DialogAction } from '#components/dialog-action';
import { Money, Score } from '#components/money';
import { TablePanel, TwoLines } from '#components/panel';
import { Ranked } from '#components/ranked';
import { AmountButton } from '#features/committee/amount-dialog';
import { ForecastTag } from '#features/committee/forecast-tag';
import { OutcomeTag } from '#features/resoluciones/lists/outcome-tag';
import { formatMoney, formatNumber } from '#lib/numbers';
import { paths } from '#lib/paths';
import { StrikeDialog } from './strike-dialog';

function columnsOf(resolved: boolean, hasMoney: boolean): (Column<RankingItemDto> | false)[] {
  return [
    {
      title: 'Posición y proyecto',
      cell: (item) => (
        <Ranked
          position={item.position}
          title={item.title}
          to={paths.project(item.projectId, resolved ? 'resultado' : 'evaluaciones')}
          details={[
            `N.º ${item.registryNumber} · ${item.projectType} · ${item.center}`,
            ...item.notes,
            awardRemarks({ ...item, conditionsStamp: item.conditions }).join(' '),
            item.position === null && resolved && item.explanation,
          ]}
          routine={item.position !== null && item.explanation}
        />
      ),
    },
    {
      title: 'Puntuación',
      align: 'right',
      cell: ({ score, merits }) => (
        <TwoLines
          detail={
            merits !== undefined && (
              <span className="figure">{formatNumber(merits)} por méritos</span>
            )
          }
        >
          <strong>
            <Score points={score} />
          </strong>
        </TwoLines>
      ),
    },
    hasMoney && {
      title: 'Solicita',
      align: 'right',
      cell: ({ requested }) => <Money cents={requested} />,
    },
    hasMoney && {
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
      hasMoney &&
      actionColumn((item) => (
        <span className="row">
          <DialogAction size="small" aria-label={`Gastos de ${item.title}`} label="Gastos">
            <StrikeDialog project={item} />
          </DialogAction>
          <AmountButton project={item} />
        </span>
      )),
  ];
}

interface Props {
  /** The pool is undefined when the convocatoria has only one. */
  pool: PoolDto | undefined;
  tally: PoolTallyDto;
  /** Those of its projects that are on this page. */
  rows: RankingItemDto[];
  resolved: boolean;
}

/** A dashed line follows the last project that is funded. */
export function PoolRanking({ pool, tally, rows, resolved }: Props): ReactElement | null {
  if (rows.length === 0 && tally.ranked > 0) return null;
  const rowClass = (item: RankingItemDto): string =>
    `${isFunded(item) ? 'funded' : ''} ${item.projectId === tally.cutAfterId ? 'cut-line' : ''}`;
  return (
    <TablePanel
      title={pool?.name}
      extra={pool && <span className="muted">{poolInWords(pool)}</span>}
    >
      {rows.length > 0 ? (
        <Rows
          dense
          columns={columnsOf(resolved, tally.asksMoney)}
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
