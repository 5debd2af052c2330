import { awardRemarks } from 'backend/src/platform/text/award-remarks';
import type { ReactElement } from 'react';
import type { ListContentDto, ListKind, ListRowDto, Outcome } from '#api/generated/api.schemas';
import { CreditFigures, hasNoMoney, poolInWords } from '#components/credit-figures';
import { RowSearch } from '#components/data-table/row-search';
import type { Column } from '#components/data-table/rows';
import { WholeRows } from '#components/data-table/whole-rows';
import { EmptyPanel } from '#components/empty-state';
import { Money, Score } from '#components/money';
import { Panel, TablePanel, TwoLines } from '#components/panel';
import { Ranked } from '#components/ranked';
import { ALLOCATION_RULES } from '#features/convocatorias/allocation-rules';
import { formatNumber } from '#lib/numbers';
import { LIST_KINDS } from './list-kinds';
import { OutcomeTag } from './outcome-tag';

interface Section {
  title: string;
  outcomes: Outcome[];
  ranked?: true;
  /** Marks the table of pending projects, which shows positions but is not split by pool. */
  pending?: true;
}

function sectionsOf(kind: ListKind): Section[] {
  return [
    { title: 'Solicitudes pendientes', outcomes: ['pendiente'], pending: true },
    { title: 'Solicitudes admitidas', outcomes: ['admitido'] },
    { title: LIST_KINDS[kind].award.table, outcomes: ['concedido'], ranked: true },
    { title: 'Lista de reserva', outcomes: ['reserva'], ranked: true },
    { title: 'Solicitudes denegadas', outcomes: ['denegado'] },
    { title: 'Renuncias', outcomes: ['renunciado'], ranked: true },
    { title: 'Solicitudes no admitidas', outcomes: ['excluido', 'desistido', 'retirado'] },
  ];
}

function detailsOf(row: ListRowDto): (string | null | false)[] {
  const { registryNumber, center, owner, ownerTaxId, projectType, notes, remark } = row;
  return [
    `N.º ${registryNumber} · ${projectType} · ${center} · ${owner}${ownerTaxId && ` (${ownerTaxId})`}`,
    ...notes,
    ...awardRemarks(row),
    remark,
  ];
}

function columnsOf(
  kind: ListKind,
  { outcomes, ranked, pending }: Section,
  hasMoney: boolean,
): (Column<ListRowDto> | false)[] {
  const isOut = outcomes.includes('excluido');
  return [
    {
      title: ranked ? 'Orden y proyecto' : 'Proyecto',
      cell: (row) => (
        <Ranked
          position={(ranked ?? pending) && row.position}
          title={row.title}
          details={detailsOf(row)}
        />
      ),
    },
    isOut && {
      title: 'Situación',
      width: 150,
      cell: ({ outcome }) => <OutcomeTag kind={kind} outcome={outcome} />,
    },

    !isOut &&
      !pending &&
      LIST_KINDS[kind].scored && {
        title: 'Puntuación',
        align: 'right',
        width: 120,
        cell: ({ score, merits }) =>
          score !== null && (
            <TwoLines
              detail={
                merits !== undefined && (
                  <span className="figure">{formatNumber(merits)} por méritos</span>
                )
              }
            >
              <Score points={score} />
            </TwoLines>
          ),
      },
    !isOut &&
      hasMoney && {
        title: 'Solicitado',
        align: 'right',
        width: 140,
        cell: ({ requested }) => <Money cents={requested} />,
      },
    Boolean(pending) &&
      hasMoney &&
      LIST_KINDS[kind].scored && {
        title: 'Reservado',
        align: 'right',
        width: 140,
        cell: ({ awarded }) => awarded > 0 && <Money cents={awarded} />,
      },
    outcomes.includes('concedido') &&
      hasMoney && {
        title: LIST_KINDS[kind].award.column,
        align: 'right',
        width: 140,
        cell: ({ awarded }) => (
          <strong>
            <Money cents={awarded} />
          </strong>
        ),
      },
  ];
}

const searchedText = ({ title, center, owner, registryNumber, projectType }: ListRowDto): string =>
  `${registryNumber} ${title} ${center} ${owner} ${projectType}`;

/** A published list or its preview, whole, as on a notice board. */
export function ListContent({
  kind,
  content,
}: {
  kind: ListKind;
  content: ListContentDto;
}): ReactElement {
  const { pools, causes, allocationRule } = content;
  const tablesOf = (
    rows: ListRowDto[],
  ): { section: Section; title: string; some: ListRowDto[] }[] =>
    sectionsOf(kind).flatMap((section) => {
      const inSection = rows.filter(({ outcome }) => section.outcomes.includes(outcome));
      if (!section.ranked || pools.length === 1)
        return [{ section, title: section.title, some: inSection }];
      return pools.map(({ id, name }) => ({
        section,
        title: `${section.title}: ${name}`,
        some: inSection.filter(({ poolId }) => poolId === id),
      }));
    });
  return (
    <div className="stack">
      {pools.length > 0 && (
        <Panel>
          <CreditFigures pools={pools} />
          <p className="muted small">
            {!hasNoMoney(pools) && ALLOCATION_RULES[allocationRule].effect}{' '}
            {pools.length > 1 &&
              pools.map((pool) => `${pool.name}: ${poolInWords(pool)}.`).join(' ')}
          </p>
        </Panel>
      )}
      {content.rows.length === 0 && <EmptyPanel title="No hay ninguna solicitud" />}
      <RowSearch
        label="Buscar proyecto, centro o persona"
        rows={content.rows}
        textOf={searchedText}
      >
        {(found) =>
          tablesOf(found)
            .filter(({ some }) => some.length > 0)
            .map(({ section, title, some }) => (
              <TablePanel key={title} title={`${title} (${some.length})`}>
                <WholeRows
                  columns={columnsOf(
                    kind,
                    section,
                    some.some(({ requested }) => requested > 0),
                  )}
                  rows={some}
                  rowKey={({ projectId }) => projectId}
                  rowClassName={({ outcome }) => (outcome === 'concedido' ? 'funded' : '')}
                />
              </TablePanel>
            ))
        }
      </RowSearch>
      {causes.length > 0 && (
        <Panel title="Causas de exclusión">
          {causes.map(({ code, title, text }) => (
            <p key={code} className="prose">
              <strong>
                {code}: {title}.
              </strong>{' '}
              {text}
            </p>
          ))}
        </Panel>
      )}
    </div>
  );
}
