import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { type Convocatoria, RESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import type { Project } from '#model/proyectos/project.entity';
import type { Pool } from '#model/resoluciones/list-content';
import type { Actor } from '#platform/access/actor';
import { conflict, invalidFields } from '#platform/http/api-error';
import { asAction, refuseWith } from '#platform/lifecycle/lifecycle';
import { sumOf } from '#platform/text/decimal';
import { formatEuros } from '#platform/text/spanish';
import { flatMapInTurns } from '#platform/workers/in-turns';
import type { ConvocatoriaTable, Entry, Unsettled } from './convocatoria-table.js';
import { transfersInWords, transfersStamp, unlessMovable } from './credit-transfers.service.js';
import { unlessImpartial } from '#model/proyectos/impartiality';
import { type CreditTerms, creditTermsOf } from './pools.js';
import type {
  RankedProjectDto,
  RankingDto,
  RankingItemDto,
  RankingQueryDto,
  UnsettledProjectDto,
} from './ranking.dto.js';
import { resolvedTable } from './resolved-table.js';
import { scoredTable } from './scored-table.js';

@Injectable()
export class RankingService {
  constructor(private readonly db: EntityManager) {}

  /** Worked out from one snapshot on each request. Nothing is stored or published. */
  rankingOf(
    actor: Actor,
    convocatoriaId: number,
    trial: RankingQueryDto = {},
  ): Promise<RankingDto> {
    return this.db.transaction('REPEATABLE READ', async (tx) => {
      const convocatoria = await visibleConvocatoria(tx, actor, convocatoriaId);
      const resolved = RESOLVED_STAGES.includes(convocatoria.stage);
      if (!resolved)
        refuseWith(await unlessImpartial(tx, actor, convocatoriaId, 'ver esta clasificación'));

      const terms = await creditTermsOf(tx, convocatoria);
      const { heading, entries, unsettled } = await tableOf(tx, convocatoria, terms, trial);
      const { credit, allocationRule, pools } = heading;
      return {
        ...{ credit, allocationRule, pools, resolved },
        awarded: sumOf(pools.map(({ awarded }) => awarded)),
        items: await itemsOf(entries, pools),
        unsettled: unsettled.map(toUnsettledDto),
        transfers: transfersInWords(terms),
        stamp: transfersStamp(terms),
        transfer:
          pools.filter(({ noMoney }) => !noMoney).length > 1
            ? asAction(await unlessMovable(tx, actor, convocatoria))
            : undefined,
      };
    });
  }
}

export function toRankedProject({ id, title, registryNumber, center }: Project): RankedProjectDto {
  return { projectId: id, title, registryNumber: registryNumber ?? 0, center: center?.name ?? '' };
}

export function toUnsettledDto({ project, reasons }: Unsettled): UnsettledProjectDto {
  return { ...toRankedProject(project), reasons };
}

export function isTrial({ credit, rule, shares }: RankingQueryDto): boolean {
  return [credit, rule, shares].some((value) => value !== undefined);
}

function tableOf(
  tx: EntityManager,
  convocatoria: Convocatoria,
  terms: CreditTerms,
  trial: RankingQueryDto,
): Promise<ConvocatoriaTable> {
  if (!RESOLVED_STAGES.includes(convocatoria.stage))
    return scoredTable(tx, convocatoria, {
      terms: tried(terms, trial),
      rule: trial.rule ?? convocatoria.allocationRule,
    });
  if (isTrial(trial))
    throw conflict('call_resolved', 'La convocatoria ya está resuelta: no admite simulaciones.');
  return resolvedTable(tx, convocatoria);
}

/** Shares that are tried stand for the pools as they would be, so no transfer applies on top. */
function tried(
  terms: CreditTerms,
  { credit = terms.credit, shares }: RankingQueryDto,
): CreditTerms {
  const given = new Map(
    shares?.split(',').map((pair) => pair.split(':').map(Number) as [number, number]),
  );
  if ([...given.keys()].some((id) => !terms.types.some((type) => type.id === id)))
    throw invalidFields({ shares: 'Hay una modalidad que no es de esta convocatoria.' });

  const types = terms.types.map((type) => ({
    ...type,
    creditShare: type.noMoney ? null : (given.get(type.id) ?? type.creditShare),
  }));
  const shared = sumOf(types.map(({ creditShare }) => creditShare ?? 0));
  if (shared > credit)
    throw invalidFields({
      credit: `Los créditos propios de las modalidades suman ${formatEuros(shared)}, más que el total.`,
    });
  return { credit, types, transfers: shares ? [] : terms.transfers };
}

/** Pool by pool, in order of position, and then the ineligible by score. */
export async function itemsOf(
  entries: readonly Entry[],
  pools: readonly Pool[],
): Promise<RankingItemDto[]> {
  const items = await flatMapInTurns(entries, ({ row, detail }): RankingItemDto[] => {
    const { explanation, creditLeft, committeeReason, conditions } = detail;
    const { projectId, title, registryNumber, center, projectType, poolId, position, score } = row;
    const { requested, eligible, awarded, outcome, notes, merits, committeeAmount } = row;
    if (score === null && awarded === 0 && outcome !== 'concedido') return [];
    return [
      {
        ...{ projectId, title, registryNumber, center, projectType, poolId, position },
        ...{ requested, eligible, awarded, outcome, notes, explanation, creditLeft, merits },
        ...{ committeeAmount, committeeReason, conditions },
        score: score ?? 0,
      },
    ];
  });
  const last = items.length + 1;
  return pools.flatMap(({ id }) =>
    items
      .filter(({ poolId }) => poolId === id)
      .sort((a, b) => (a.position ?? last) - (b.position ?? last) || b.score - a.score),
  );
}
