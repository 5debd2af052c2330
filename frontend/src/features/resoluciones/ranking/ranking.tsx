import { keepPreviousData } from '@tanstack/react-query';
import { Button } from 'antd';
import { sumOf } from 'backend/src/platform/text/decimal';
import { type ReactElement, useState } from 'react';
import type { ConvocatoriaDto, RankingDto } from '#api/generated/api.schemas';
import { getExportRankingUrl } from '#api/generated/exports';
import { useGetRanking } from '#api/generated/ranking';
import { LinkButton } from '#components/action-button';
import { BigFigure } from '#components/big-figure';
import { Callout } from '#components/callout';
import { CreditFigures, hasNoMoney } from '#components/credit-figures';
import { isLongList } from '#components/data-table/long-list';
import { SearchRow } from '#components/data-table/row-search';
import {
  type Paging,
  type SearchedPaging,
  ServerPager,
  useServerPage,
  useSidePage,
} from '#components/data-table/server-page';
import { DialogAction } from '#components/dialog-action';
import { EmptyPanel } from '#components/empty-state';
import { ExportLinks } from '#components/export/export-links';
import { FormError } from '#components/form-error';
import { ListSummary } from '#components/list-summary';
import { Loaded } from '#components/loaded';
import { ALLOCATION_RULES } from '#features/convocatorias/allocation-rules';
import { Unsettled } from '#features/resoluciones/unsettled';
import { formatNumber } from '#lib/numbers';
import { paths } from '#lib/paths';
import { useSettled } from '#lib/use-settled';
import { TABLE_QUERY } from '#lib/use-table-state';
import { PoolRanking } from './pool-ranking';
import { TransferDialog } from './transfer-dialog';
import { type Trial, TrialControls, trialOf, trialParams } from './trial';

const PAGE_SIZE = 50;

export function Ranking({ convocatoria }: { convocatoria: ConvocatoriaDto }): ReactElement {
  const paging = useServerPage(PAGE_SIZE);
  const pending = useSidePage(PAGE_SIZE);
  const params = { ...paging.params, unsettledPage: pending.page };
  const query = useGetRanking(convocatoria.id, params, TABLE_QUERY);
  return (
    <Loaded query={query}>
      {(real) => <TriedRanking {...{ convocatoria, real, paging, pending }} />}
    </Loaded>
  );
}

function TriedRanking({
  convocatoria,
  real,
  paging,
  pending,
}: {
  convocatoria: ConvocatoriaDto;
  real: RankingDto;
  paging: SearchedPaging;
  pending: Paging;
}): ReactElement {
  const [trial, setTrial] = useState<Trial>();
  const settled = useSettled(trial);
  const asked = settled && { ...trialParams(real.pools, settled), ...paging.params };
  const tried = useGetRanking(convocatoria.id, asked, {
    query: { enabled: settled !== undefined, placeholderData: keepPreviousData },
  });
  const { pools, items, total, tallies, allocationRule, resolved, transfers } =
    (trial && tried.data) ?? real;
  const ranked = sumOf(tallies.map((tally) => tally.ranked));
  const funded = sumOf(tallies.map((tally) => tally.funded));
  const actions = (
    <>
      {ranked > 0 && (
        <LinkButton to={paths.committee(convocatoria.id)}>Mesa de la comisión</LinkButton>
      )}
      {!resolved && !hasNoMoney(pools) && (
        <Button onClick={() => setTrial(trialOf(real))}>Simular otro reparto</Button>
      )}
      <DialogAction action={real.transfer} label="Traspasar crédito">
        <TransferDialog convocatoriaId={convocatoria.id} ranking={real} />
      </DialogAction>
    </>
  );

  return (
    <div className="stack snug">
      {convocatoria.status === 'en_curso' && (
        <Callout type="info">El plazo sigue abierto: aún pueden llegar más proyectos.</Callout>
      )}
      <ListSummary title={trial ? 'Reparto simulado' : 'Reparto'} actions={!trial && actions}>
        <CreditFigures
          pools={pools}
          more={{
            [hasNoMoney(pools) ? 'Proyectos con plaza' : 'Proyectos financiados']: (
              <BigFigure>{`${formatNumber(funded)} de ${formatNumber(ranked)}`}</BigFigure>
            ),
          }}
        />
      </ListSummary>
      {trial && <TrialControls pools={real.pools} trial={trial} onChange={setTrial} />}
      {trial && <FormError error={tried.error} />}
      {transfers.map((text, index) => (
        <p key={index} className="prose small">
          {text}
        </p>
      ))}
      <Unsettled
        projects={real.unsettled}
        total={real.unsettledTotal}
        paging={pending}
        open={!isLongList(ranked + real.unsettledTotal)}
        effect="La clasificación puede cambiar"
      />
      {ranked === 0 && (
        <EmptyPanel
          title="Aún no hay proyectos puntuados"
          hint="Cada proyecto admitido entra en la clasificación con su primera evaluación."
        />
      )}
      {ranked > 0 && (
        <>
          <div className="table-tools bare">
            <SearchRow
              label="Buscar proyecto o centro"
              paging={paging}
              all={ranked}
              found={total}
            />
            <ExportLinks
              list="ranking"
              url={(options) =>
                getExportRankingUrl(convocatoria.id, {
                  ...(trial && trialParams(real.pools, trial)),
                  ...options,
                })
              }
            />
          </div>
          {total > 0 &&
            tallies.map((tally, index) => (
              <PoolRanking
                key={tally.poolId}
                pool={pools.length > 1 ? pools[index] : undefined}
                tally={tally}
                rows={items.filter(({ poolId }) => poolId === tally.poolId)}
                resolved={resolved}
              />
            ))}
          <ServerPager paging={paging} total={total} />
        </>
      )}
      <p className="muted small">
        {!hasNoMoney(pools) && ALLOCATION_RULES[allocationRule].effect}{' '}
        {resolved
          ? 'Son las ayudas tal como están hoy.'
          : 'Es un cálculo de trabajo: solo lo ven la coordinación y la comisión.'}
      </p>
    </div>
  );
}
