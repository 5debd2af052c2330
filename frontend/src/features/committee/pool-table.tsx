import { CommentOutlined } from '@ant-design/icons';
import './committee.css';
import { awardRemarks } from 'backend/src/platform/text/award-remarks';
import type { ReactElement, ReactNode } from 'react';
import type {
  CommitteeTableDto,
  PoolDto,
  TableColumnDto,
  TableRowDto,
} from '#api/generated/api.schemas';
import { poolInWords } from '#components/credit-figures';
import type { Column } from '#components/data-table/rows';
import { WholeRows } from '#components/data-table/whole-rows';
import { Money, Score } from '#components/money';
import { TablePanel, TwoLines } from '#components/panel';
import { Ranked } from '#components/ranked';
import { formatMoney, formatNumber } from '#lib/numbers';
import { useNarrow } from '#lib/use-narrow';
import { AmountButton } from './amount-dialog';
import { ForecastTag } from './forecast-tag';
import type { ProjectView } from './project-drawer';
import { criterionColumns } from './table-filters';

interface Props {
  table: CommitteeTableDto;
  /** Undefined for the projects that have no score. */
  pool: PoolDto | undefined;
  rows: TableRowDto[];
  onOpen: (projectId: number, view: ProjectView) => void;
}

/** A dashed line follows the last project that is funded. */
export function PoolTable({ table, pool, rows, onOpen }: Props): ReactElement {
  const { types, pools, resolved, allocationRule, decide } = table;
  const narrow = useNarrow();
  const criteria = pool
    ? criterionColumns(types.filter(({ id }) => rows.some(({ typeId }) => typeId === id)))
    : [];
  const hasMoney = rows.some(({ requested }) => requested > 0);
  const columns: (Column<TableRowDto> | false)[] = [
    {
      title: 'Proyecto',
      cell: (row) => (
        <Ranked
          position={pool && row.position}
          title={
            <button
              type="button"
              className="text-button"
              onClick={() => onOpen(row.projectId, 'solicitud')}
            >
              <span className="one-line">{row.title}</span>
            </button>
          }
          details={[
            [row.reference, types.find(({ id }) => id === row.typeId)?.name, row.center]
              .filter(Boolean)
              .join(' · '),
            [...row.notes, ...awardRemarks({ ...row, conditionsStamp: row.conditions })].join(' '),
          ]}
        />
      ),
    },
    ...criteria.map((criterion, index): Column<TableRowDto> => ({
      title: `C${index + 1}`,
      align: 'center',
      cell: ({ typeId, points }) => (
        <Points points={points[criterion.indexes.get(typeId) ?? -1]} of={criterion} />
      ),
    })),
    pool !== undefined && {
      title: 'Total',
      align: 'right',
      cell: ({ score }) =>
        score !== null && (
          <strong>
            <Score points={score} />
          </strong>
        ),
    },
    pool !== undefined && {
      title: 'Lecturas',
      align: 'right',
      cell: (row) => <Readings row={row} onOpen={() => onOpen(row.projectId, 'lecturas')} />,
    },
    hasMoney && {
      title: 'Solicita',
      align: 'right',
      cell: ({ requested }) => <Money cents={requested} />,
    },
    hasMoney &&
      pool !== undefined && {
        title: 'Recibe',
        align: 'right',
        cell: ({ awarded, creditLeft }) =>
          awarded > 0 && (
            <TwoLines
              detail={
                !resolved &&
                allocationRule !== 'prorrata' && (
                  <span className="figure when-whole">quedan {formatMoney(creditLeft ?? 0)}</span>
                )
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
      cell: (row) => (
        <span className="forecast">
          <ForecastTag item={row} />
          {decide?.allowed && pool && <AmountButton project={row} compact={!narrow} />}
        </span>
      ),
    },
  ];
  return (
    <TablePanel
      title={pool ? (pools.length > 1 ? pool.name : undefined) : 'Sin puntuación'}
      extra={pool && <span className="muted">{poolInWords(pool)}</span>}
    >
      {criteria.length > 0 && (
        <ul className="bare-list criteria-legend small" aria-label="Criterios">
          {criteria.map((criterion, index) => (
            <li key={index}>
              <strong>C{index + 1}</strong> {criterionInWords(criterion)}
            </li>
          ))}
        </ul>
      )}
      <WholeRows
        dense
        columns={columns}
        rows={rows}
        rowKey={({ projectId }) => projectId}
        rowClassName={({ outcome, endsFunding }) =>
          `${outcome === 'concedido' ? 'funded' : ''} ${endsFunding ? 'cut-line' : ''}`
        }
      />
    </TablePanel>
  );
}

function criterionInWords({ title, maxPoints, weight }: TableColumnDto): string {
  return `${title} (${formatNumber(maxPoints)}${weight === 1 ? '' : `, peso ${formatNumber(weight)}`})`;
}

/** The bar under the figure shows from across a room how near its maximum it is. */
function Points({ points, of }: { points: number | undefined; of: TableColumnDto }): ReactNode {
  return (
    points !== undefined && (
      <span
        className="points figure"
        title={criterionInWords(of)}
        style={{ backgroundSize: `${(100 * points) / (of.maxPoints || 1)}% 3px` }}
      >
        {formatNumber(points)}
      </span>
    )
  );
}

function Readings({
  row: { title, readings, spread, disagree, comments },
  onOpen,
}: {
  row: TableRowDto;
  onOpen: () => void;
}): ReactElement {
  const totals = readings.map(formatNumber).join(' · ');
  return (
    <button
      type="button"
      className="text-button readings-cell"
      data-disagree={disagree}
      onClick={onOpen}
    >
      <span className="figure">{totals}</span>
      <span className="small figure">
        {readings.length > 1 && `${disagree ? 'dispares:' : 'distan'} ${formatNumber(spread)} `}
        {comments > 0 && (
          <>
            <CommentOutlined aria-label="Comentarios:" /> {comments}
          </>
        )}
      </span>
      <span className="visually-hidden">. Lecturas de {title}</span>
    </button>
  );
}
