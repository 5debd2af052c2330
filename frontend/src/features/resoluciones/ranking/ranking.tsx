import { keepPreviousData } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { ConvocatoriaDto, RankingDto } from '#api/generated/api.schemas';
import { getExportRankingUrl } from '#api/generated/exports';
import { useGetRanking } from '#api/generated/ranking';
import { LinkButton } from '#components/action-button';
import { BigFigure } from '#components/big-figure';
import { Callout } from '#components/callout';
import { CreditFigures, hasNoMoney } from '#components/credit-figures';
import { RowSearch } from '#components/data-table/row-search';
import { DialogAction } from '#components/dialog-action';
import { EmptyPanel } from '#components/empty-state';
import { ExportLinks } from '#components/export/export-links';
import { FormError } from '#components/form-error';
import { Loaded } from '#components/loaded';
import { Panel } from '#components/panel';
import { ALLOCATION_RULES } from '#features/convocatorias/allocation-rules';
import { searchedText } from '#features/resoluciones/searched-text';
import { Unsettled } from '#features/resoluciones/unsettled';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useSettled } from '#lib/use-settled';
import { isFunded, PoolRanking } from './pool-ranking';
import { TransferDialog } from './transfer-dialog';
import { type Trial, TrialControls, trialParams } from './trial';

export function Ranking({ convocatoria }: { convocatoria: ConvocatoriaDto }): ReactElement {
  const query = useGetRanking(convocatoria.id, undefined, FRESH);
  return (
    <Loaded query={query}>
      {(ranking) => <TriedRanking convocatoria={convocatoria} real={ranking} />}
    </Loaded>
  );
}

function TriedRanking({
  convocatoria,
  real,
}: {
  convocatoria: ConvocatoriaDto;
  real: RankingDto;
}): ReactElement {
  const [trial, setTrial] = useState<Trial>();
  const settled = useSettled(trial);
  const tried = useGetRanking(convocatoria.id, settled && trialParams(real.pools, settled), {
    query: { enabled: settled !== undefined, placeholderData: keepPreviousData },
  });
  const { pools, items, allocationRule, resolved, transfers } = (trial && tried.data) ?? real;
  const funded = items.filter(isFunded).length;

  return (
    <div className="stack">
      {convocatoria.status === 'en_curso' && (
        <Callout type="info">El plazo sigue abierto: aún pueden llegar más proyectos.</Callout>
      )}
      <Panel
        title={trial ? 'Reparto simulado' : 'Reparto'}
        extra={
          items.length > 0 && (
            <ExportLinks
              list="ranking"
              url={(options) =>
                getExportRankingUrl(convocatoria.id, {
                  ...(trial && trialParams(real.pools, trial)),
                  ...options,
                })
              }
            />
          )
        }
      >
        <div aria-live="polite">
          <CreditFigures
            pools={pools}
            more={{
              [hasNoMoney(pools) ? 'Proyectos con plaza' : 'Proyectos financiados']: (
                <BigFigure>{`${funded} de ${items.length}`}</BigFigure>
              ),
            }}
          />
        </div>
        <p className="muted small">
          {!hasNoMoney(pools) && ALLOCATION_RULES[allocationRule].effect}{' '}
          {resolved
            ? 'Son las ayudas tal como están hoy.'
            : 'Es un cálculo de trabajo: solo lo ven la coordinación y la comisión.'}
        </p>
        {transfers.map((text, index) => (
          <p key={index} className="prose small">
            {text}
          </p>
        ))}
        <div className="row">
          {!trial && items.length > 0 && (
            <LinkButton to={paths.committee(convocatoria.id)}>Mesa de la comisión</LinkButton>
          )}
          {!resolved && !hasNoMoney(pools) && (
            <TrialControls real={real} trial={trial} onChange={setTrial} />
          )}
          {!trial && (
            <DialogAction action={real.transfer} label="Traspasar crédito">
              <TransferDialog convocatoriaId={convocatoria.id} ranking={real} />
            </DialogAction>
          )}
        </div>
        {trial && <FormError error={tried.error} />}
      </Panel>
      <Unsettled projects={real.unsettled} effect="La clasificación puede cambiar" />
      {items.length === 0 && (
        <EmptyPanel
          title="Aún no hay proyectos puntuados"
          hint="Cada proyecto admitido entra en la clasificación con su primera evaluación."
        />
      )}
      {items.length > 0 && (
        <RowSearch label="Buscar proyecto o centro" rows={items} textOf={searchedText}>
          {(found) =>
            pools.map((pool) => (
              <PoolRanking
                key={pool.id}
                pool={pools.length > 1 ? pool : undefined}
                items={items.filter(({ poolId }) => poolId === pool.id)}
                found={found}
                resolved={resolved}
              />
            ))
          }
        </RowSearch>
      )}
    </div>
  );
}
