import type { ReactElement } from 'react';
import type { CallAwardDto, CallAwardsDto } from '#api/generated/api.schemas';
import { useCloseReserve, useListAwards, useMakeOffers } from '#api/generated/awards';
import { getExportAwardsUrl } from '#api/generated/exports';
import { EntryLink } from '#components/action-button';
import { BigFigure } from '#components/big-figure';
import { ConfirmAction } from '#components/confirm-action';
import { CreditFigures, poolInWords } from '#components/credit-figures';
import { SearchRow } from '#components/data-table/row-search';
import { actionColumn, type Column, Rows } from '#components/data-table/rows';
import { SelectionBar } from '#components/data-table/selection-bar';
import {
  type Paging,
  ServerPager,
  useServerPage,
  useSidePage,
} from '#components/data-table/server-page';
import { Deadline } from '#components/deadline';
import { ExportLinks } from '#components/export/export-links';
import { ListSummary } from '#components/list-summary';
import { Loaded } from '#components/loaded';
import { Money } from '#components/money';
import { TablePanel, TwoLines } from '#components/panel';
import { Ranked } from '#components/ranked';
import { StatusTag } from '#components/status-tag';
import { useWritingSelection } from '#features/conversations/circulars/write-to-selected';
import { JustificationDay } from '#features/ejecucion/justification/justification-day';
import { LapseAward } from '#features/resoluciones/awards/lapse-award';
import { formatDay } from '#lib/dates';
import { counted, formatMoney } from '#lib/numbers';
import { paths } from '#lib/paths';
import { refreshScreen } from '#lib/query-client';
import { TABLE_QUERY } from '#lib/use-table-state';

function progressOf({
  status,
  inSubsanacion,
  reviewer,
  approvedAmount,
  amount,
}: CallAwardDto): string | false {
  if (approvedAmount !== null) return amount > 0 && `Justificados ${formatMoney(approvedAmount)}`;
  if (inSubsanacion) return status === 'aceptado' ? 'Reformula su presupuesto' : 'En subsanación';
  if (status === 'concedido') return 'Falta aceptarla';
  if (status === 'aceptado') return 'Falta justificarla';
  return status === 'justificado' && (reviewer ? `Revisa ${reviewer}` : 'Sin corrector');
}

const COLUMNS: Column<CallAwardDto>[] = [
  {
    title: 'Posición y proyecto',
    cell: ({ position, projectId, title, registryNumber, center, projectType, conditions }) => (
      <Ranked
        position={position}
        title={title}
        to={paths.project(projectId)}
        details={[
          `N.º ${registryNumber} · ${projectType} · ${center}`,
          conditions && 'Con condiciones.',
        ]}
      />
    ),
  },
  {
    title: 'Ayuda',
    align: 'right',
    cell: ({ amount, claim, status }) =>
      status !== 'renunciado' && (
        <TwoLines
          detail={
            amount < claim && (
              <span className="figure">{`${amount > 0 ? 'de' : 'Necesita'} ${formatMoney(claim)}`}</span>
            )
          }
        >
          {amount > 0 ? (
            <Money cents={amount} />
          ) : (
            claim === 0 && status !== 'reserva' && 'Sin financiación'
          )}
        </TwoLines>
      ),
  },
  {
    title: 'Estado',
    cell: (award) => (
      <TwoLines detail={progressOf(award)}>
        <StatusTag of="project" status={award.status} />
      </TwoLines>
    ),
  },
  {
    title: 'Plazo',
    cell: ({ term }) => term && <Deadline deadline={term} />,
  },
  actionColumn(({ projectId, title, amount, stamp, status, lapse }) =>
    status === 'justificado' ? (
      <EntryLink to={paths.project(projectId, 'justificacion')} label="Revisar" about={title} />
    ) : (
      lapse && (
        <LapseAward action={lapse} project={{ id: projectId, title }} award={{ amount, stamp }} />
      )
    ),
  ),
];

const PAGE_SIZE = 50;

export function ConvocatoriaAwards({ convocatoriaId }: { convocatoriaId: number }): ReactElement {
  const paging = useServerPage(PAGE_SIZE);
  const offersPaging = useSidePage(PAGE_SIZE);
  const params = { ...paging.params, offersPage: offersPaging.page };
  const query = useListAwards(convocatoriaId, params, TABLE_QUERY);
  const close = useCloseReserve();
  const selection = useWritingSelection<CallAwardDto>(({ projectId, title }) => ({
    id: projectId,
    title,
  }));
  return (
    <Loaded query={query}>
      {(awards) => {
        const { pools, items, total, tally } = awards;
        const { listed, offers, unanswered, inReserve: waiting } = tally;
        return (
          <div className="stack snug">
            <ListSummary
              title="El crédito, hoy"
              actions={
                <>
                  <JustificationDay convocatoriaId={convocatoriaId} awards={awards} />
                  <ConfirmAction
                    action={awards.closeReserve}
                    danger
                    label="Cerrar la reserva"
                    question="¿Cerrar la lista de reserva?"
                    consequence={[
                      offers > 0 && 'Atención: aún hay crédito libre que se puede ofrecer.',
                      `Se denegará la ayuda a ${counted(waiting, 'proyecto', 'proyectos')}, con su aviso.`,
                      'El crédito que se libere después ya no se ofrecerá.',
                      'Tendrás que publicar la resolución actualizada, en Listas.',
                    ]
                      .filter(Boolean)
                      .join(' ')}
                    asksReason
                    done="Reserva cerrada"
                    onConfirm={(reason) =>
                      close.mutateAsync({
                        id: convocatoriaId,
                        params: { seen: awards.stamp },
                        data: { reason },
                      })
                    }
                  />
                </>
              }
            >
              <CreditFigures
                pools={pools}
                more={{
                  'Sin aceptar': <BigFigure>{unanswered}</BigFigure>,
                  'En reserva': awards.closeReserve && <BigFigure>{waiting}</BigFigure>,
                }}
              />
            </ListSummary>
            {offers > 0 && (
              <Offers convocatoriaId={convocatoriaId} awards={awards} paging={offersPaging} />
            )}
            <div className="table-tools bare">
              <SearchRow
                label="Buscar proyecto o centro"
                paging={paging}
                all={listed}
                found={total}
              />
              {awards.justificationDueOn && (
                <p className="muted small">
                  Las ayudas se justifican hasta el {formatDay(awards.justificationDueOn)}.
                </p>
              )}
              {listed > 0 && (
                <ExportLinks
                  list="awards"
                  url={(options) => getExportAwardsUrl(convocatoriaId, options)}
                />
              )}
            </div>
            {pools.map((pool) => {
              const some = items.filter(({ poolId }) => poolId === pool.id);
              return (
                some.length > 0 && (
                  <TablePanel
                    key={pool.id}
                    title={pools.length > 1 ? pool.name : undefined}
                    extra={<span className="muted">{poolInWords(pool)}</span>}
                  >
                    <SelectionBar
                      selection={
                        selection?.rows.some(({ poolId }) => poolId === pool.id)
                          ? selection
                          : undefined
                      }
                    />
                    <Rows
                      dense
                      selection={selection}
                      columns={COLUMNS.filter(({ title }) => !pool.noMoney || title !== 'Ayuda')}
                      rows={some}
                      rowKey={({ projectId }) => projectId}
                      rowClassName={({ amount, status }) =>
                        amount > 0 || status === 'concedido' || status === 'aceptado'
                          ? 'funded'
                          : ''
                      }
                    />
                  </TablePanel>
                )
              );
            })}
            <ServerPager paging={paging} total={total} />
            {awards.closeReserve && offers === 0 && (
              <p className="muted small">
                Con el crédito libre y la regla de reparto, a la reserva no le corresponde nada
                ahora.
              </p>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}

function Offers({
  convocatoriaId,
  awards: { offers, offersDigest, offer, tally },
  paging,
}: {
  convocatoriaId: number;
  awards: CallAwardsDto;
  paging: Paging;
}): ReactElement {
  const make = useMakeOffers({
    mutation: { onError: ({ status }) => (status === 409 ? refreshScreen() : undefined) },
  });
  const added = tally.offered;
  const free = added > 0 ? 'el crédito libre' : 'las plazas libres';
  const button = (
    <ConfirmAction
      action={offer}
      type="primary"
      label={`Ofrecer ${free}`}
      question={`¿Ofrecer ${free}?`}
      consequence={
        `Se concederán ${added > 0 ? formatMoney(added) : 'plazas'} ` +
        `a ${counted(tally.offers, 'proyecto', 'proyectos')}, con su aviso. ` +
        'Quien sale de la reserva tendrá su plazo para aceptar, ' +
        'y a quien completa su ayuda le vuelve a regir su presupuesto original.'
      }
      done="Crédito ofrecido"
      onConfirm={() => make.mutateAsync({ id: convocatoriaId, data: { digest: offersDigest } })}
    />
  );
  return (
    <TablePanel
      title={added > 0 ? 'El crédito libre alcanza para' : 'Hay plaza para'}
      extra={button}
    >
      <Rows
        dense
        rows={offers}
        rowKey={({ projectId }) => projectId}
        columns={[
          {
            title: 'Proyecto',
            cell: ({ title, registryNumber, completes, partial }) => (
              <Ranked
                title={title}
                details={[
                  `N.º ${registryNumber} · ${completes ? 'Amplía su ayuda parcial' : 'Sale de la reserva'}${partial ? ', sin llegar a todo lo que necesita' : ''}`,
                ]}
              />
            ),
          },
          added > 0 && {
            title: 'Recibe ahora',
            align: 'right',
            cell: (row) => <Money cents={row.added} />,
          },
          added > 0 && {
            title: 'Ayuda total',
            align: 'right',
            cell: ({ amount }) => <Money cents={amount} />,
          },
        ]}
      />
      <ServerPager paging={paging} total={tally.offers} />
    </TablePanel>
  );
}
