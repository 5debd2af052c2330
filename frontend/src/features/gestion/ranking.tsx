import { Alert } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type {
  ConvocatoriaDto,
  Outcome,
  RankingDto,
  RankingItemDto,
} from '../../api/generated/api.schemas';
import { useGetRanking } from '../../api/generated/resoluciones';
import { Rows, type Column } from '../../components/data-table/rows';
import { EmptyState } from '../../components/empty-state';
import { Loaded } from '../../components/loaded';
import { Money, Score } from '../../components/money';
import { Facts, Panel, TwoLines } from '../../components/panel';
import { Tag, type Tone } from '../../components/status-tag';
import { counted } from '../../lib/numbers';
import { FRESH } from '../../lib/query-client';
import { ALLOCATION_RULES } from '../convocatorias/allocation-rules';
import './ranking.css';

const OUTCOMES: Record<Outcome, [string, Tone]> = {
  concedido: ['Financiado', 'success'],
  reserva: ['En reserva', 'warning'],
  denegado: ['No llega al mínimo', 'error'],
};

const COLUMNS: Column<RankingItemDto>[] = [
  {
    title: 'Posición y proyecto',
    cell: ({ position, projectId, title, registryNumber, center, notes }) => (
      <span className="ranked">
        <span className="ranked-position figure">{position ?? '–'}</span>
        <TwoLines
          detail={
            <>
              N.º {registryNumber} · {center}
              {notes.map((note) => (
                <span key={note}>
                  <br />
                  {note}
                </span>
              ))}
            </>
          }
        >
          <Link className="row-title" to={`/proyectos/${projectId}?vista=evaluaciones`}>
            {title}
          </Link>
        </TwoLines>
      </span>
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
    cell: ({ awarded }) =>
      awarded > 0 && (
        <strong>
          <Money cents={awarded} />
        </strong>
      ),
  },
  {
    title: 'Crédito restante',
    align: 'right',
    cell: ({ awarded, creditLeft }) => awarded > 0 && <Money cents={creditLeft ?? 0} />,
  },
  {
    title: 'Resultado',
    cell: ({ outcome, awarded, requested }) => {
      const [label, tone] = OUTCOMES[outcome];
      return (
        <Tag tone={tone}>{awarded > 0 && awarded < requested ? 'Financiado en parte' : label}</Tag>
      );
    },
  },
];

export function Ranking({ call }: { call: ConvocatoriaDto }): ReactElement {
  const query = useGetRanking(call.id, FRESH);
  return (
    <Loaded query={query}>
      {(ranking) => {
        const { credit, awarded, items, allocationRule } = ranking;
        const funded = items.filter(({ outcome }) => outcome === 'concedido');
        const big = (content: ReactElement | string): ReactElement => (
          <span className="big-figure">{content}</span>
        );
        const rowClass = (item: RankingItemDto): string =>
          `${item.awarded > 0 ? 'funded' : ''} ${item === funded.at(-1) && item !== items.at(-1) ? 'cut-line' : ''}`;
        return (
          <div className="stack">
            {call.status === 'en_curso' && (
              <Alert
                type="info"
                showIcon
                title="El plazo sigue abierto: aún pueden llegar más proyectos."
              />
            )}
            <Panel>
              <Facts
                items={{
                  Crédito: big(<Money cents={credit} />),
                  Repartido: big(<Money cents={awarded} />),
                  'Sin repartir': big(<Money cents={credit - awarded} />),
                  'Proyectos financiados': big(`${funded.length} de ${items.length}`),
                }}
              />
              <p className="muted small">
                {ALLOCATION_RULES[allocationRule].effect} Es un cálculo de trabajo: solo lo ve la
                coordinación.
              </p>
            </Panel>
            <Unsettled projects={ranking.unsettled} />
            <div className="panel flush data-table">
              {items.length > 0 ? (
                <Rows
                  columns={COLUMNS}
                  rows={items}
                  rowKey={({ projectId }) => projectId}
                  rowClassName={rowClass}
                />
              ) : (
                <EmptyState
                  title="Aún no hay proyectos puntuados"
                  hint="Cada proyecto admitido entra en la clasificación con su primera evaluación."
                />
              )}
            </div>
          </div>
        );
      }}
    </Loaded>
  );
}

function Unsettled({ projects }: { projects: RankingDto['unsettled'] }): ReactElement | null {
  if (projects.length === 0) return null;
  const details = (
    <details className="unsettled" open={projects.length <= 5}>
      <summary>
        La clasificación puede cambiar: hay {counted(projects.length, 'proyecto', 'proyectos')} con
        algo pendiente
      </summary>
      <ul>
        {projects.map(({ projectId, title, reasons }) => (
          <li key={projectId}>
            <Link to={`/proyectos/${projectId}?vista=evaluaciones`}>{title}</Link>.{' '}
            {reasons.join(' ')}
          </li>
        ))}
      </ul>
    </details>
  );
  return <Alert type="warning" title={details} />;
}
