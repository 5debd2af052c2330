import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { RESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import type { Project } from '#model/proyectos/project.entity';
import type { Actor } from '#platform/access/actor';
import { conflict, invalidFields } from '#platform/http/api-error';
import { besides, sliceOf } from '#platform/http/computed-page';
import { asAction, refuseWith } from '#platform/lifecycle/lifecycle';
import { isFunded } from '#platform/text/award-remarks';
import { sumOf } from '#platform/text/decimal';
import { formatEuros } from '#platform/text/spanish';
import { mapInTurns } from '#platform/workers/in-turns';
import type { Entry, Unsettled } from './convocatoria-table.js';
import { transfersInWords, transfersStamp, unlessMovable } from './credit-transfers.service.js';
import { unlessImpartial } from '#model/proyectos/impartiality';
import { type CreditTerms, creditTermsOf } from './pools.js';
import { named, pageOfProjects } from './project-pages.js';
import { type Line, resolvedLines, scoredLines } from './ranking-lines.js';
import type {
  PoolTallyDto,
  RankedProjectDto,
  RankingDto,
  RankingItemDto,
  RankingPageQueryDto,
  RankingQueryDto,
  UnsettledProjectDto,
} from './ranking.dto.js';

@Injectable()
export class RankingService {
  constructor(private readonly db: EntityManager) {}

  /** Worked out from one snapshot on each request. Nothing is stored or published. */
  rankingOf(
    actor: Actor,
    convocatoriaId: number,
    query: RankingPageQueryDto = {},
  ): Promise<RankingDto> {
    return this.db.transaction('REPEATABLE READ', async (tx) => {
      const convocatoria = await visibleConvocatoria(tx, actor, convocatoriaId);
      const resolved = RESOLVED_STAGES.includes(convocatoria.stage);
      if (!resolved)
        refuseWith(await unlessImpartial(tx, actor, convocatoriaId, 'ver esta clasificación'));

      const terms = await creditTermsOf(tx, convocatoria);
      if (resolved && isTrial(query))
        throw conflict(
          'call_resolved',
          'La convocatoria ya está resuelta: no admite simulaciones.',
        );
      const rule = query.rule ?? convocatoria.allocationRule;
      const ranking = resolved
        ? await resolvedLines(tx, convocatoria)
        : await scoredLines(tx, convocatoria, { terms: tried(terms, query), rule });
      const { pools, lines, unsettled } = ranking;
      const { items, total } = await pageOfProjects(tx, lines, query);
      const pending = sliceOf(unsettled, besides(query, query.unsettledPage));
      return {
        ...{ credit: query.credit ?? terms.credit, allocationRule: rule, pools, resolved, total },
        awarded: sumOf(pools.map(({ awarded }) => awarded)),
        items: await mapInTurns(await ranking.entriesOf(items), itemOf),
        tallies: pools.map(({ id }) => tallyOf(id, lines)),
        unsettled: await named(tx, pending, ({ reasons }) => ({ reasons })),
        unsettledTotal: unsettled.length,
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

function tallyOf(poolId: number | null, all: readonly Line[]): PoolTallyDto {
  const lines = all.filter((line) => line.poolId === poolId);
  const funded = lines.filter(isFunded);
  const lastFunded = funded.at(-1);
  return {
    poolId,
    ranked: lines.length,
    funded: funded.length,
    asksMoney: lines.some(({ requested }) => requested > 0),
    cutAfterId: lastFunded && lastFunded !== lines.at(-1) ? lastFunded.project.id : null,
  };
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

// The fields are named one by one because V8 builds an object slowly after a spread.
function itemOf({ row, detail }: Entry): RankingItemDto {
  return {
    projectId: row.projectId,
    title: row.title,
    registryNumber: row.registryNumber,
    center: row.center,
    projectType: row.projectType,
    poolId: row.poolId,
    position: row.position,
    requested: row.requested,
    eligible: row.eligible,
    awarded: row.awarded,
    outcome: row.outcome,
    notes: row.notes,
    merits: row.merits,
    committeeAmount: row.committeeAmount,
    explanation: detail.explanation,
    creditLeft: detail.creditLeft,
    committeeReason: detail.committeeReason,
    conditions: detail.conditions,
    score: row.score ?? 0,
  };
}
