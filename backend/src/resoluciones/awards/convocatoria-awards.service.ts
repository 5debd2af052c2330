import { Injectable } from '@nestjs/common';
import { Any, EntityManager } from 'typeorm';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { owedTerms } from '#model/deadlines/project-term.scope';
import { type ProjectBrief, projectsInFull } from '#model/proyectos/project-brief';
import { casesOf, type ProjectCase } from '#model/proyectos/project-case';
import { notOwn, type ProjectStatus } from '#model/proyectos/project.lifecycle';
import { hasStakeIn } from '#model/proyectos/project.scope';
import { fullName, User } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { inBatches } from '#platform/database/batches';
import { besides, sliceOf } from '#platform/http/computed-page';
import { offeredIf } from '#platform/lifecycle/lifecycle';
import { sumOf } from '#platform/text/decimal';
import { mapInTurns } from '#platform/workers/in-turns';
import { named, pageOfProjects } from '#resoluciones/ranking/project-pages';
import { toRankedProject } from '#resoluciones/ranking/ranking.service';
import { ProjectTerms } from '#work/project-terms.service';
import type { AwardBrief } from './award-briefs.js';
import {
  AWARD_TERMS,
  awardStamp,
  lapseAction,
  unlessConvocatoriaExtendable,
  YET_TO_JUSTIFY,
} from './award-rules.js';
import type { AwardsQueryDto, CallAwardDto, CallAwardsDto } from './award.dto.js';
import { briefCreditBookOf } from './credit-book.js';
import { type Holding, inOrder } from './offers.js';
import { offersDigest, reserveStamp, unlessAwarding } from './reserve.service.js';

interface Row {
  project: ProjectBrief;
  holding: Holding;
  award: AwardBrief;
}

@Injectable()
export class ConvocatoriaAwards {
  constructor(
    private readonly db: EntityManager,
    private readonly terms: ProjectTerms,
  ) {}

  /** Reads from one snapshot. There are no awards until the call is resolved. */
  of(actor: Actor, convocatoriaId: number, query: AwardsQueryDto = {}): Promise<CallAwardsDto> {
    return this.db.transaction('REPEATABLE READ', async (tx) => {
      const convocatoria = await visibleConvocatoria(tx, actor, convocatoriaId);
      const { projects, awards, holdings, pools, offers } = await briefCreditBookOf(
        tx,
        convocatoria,
      );
      const briefs = new Map(projects.map((project) => [project.id, project]));
      const rowOf = (holding: Holding): Row => ({
        holding,
        project: briefs.get(holding.projectId) as ProjectBrief,
        award: awards.get(holding.projectId) as AwardBrief,
      });
      const listed = holdings.filter(({ status }) => status !== 'denegado').sort(inOrder);
      const rows = pools.flatMap(({ id }) => listed.filter(({ poolId }) => poolId === id));
      const { items, total } = await pageOfProjects(tx, rows.map(rowOf), query);
      const offered = sliceOf(offers, besides(query, query.offersPage));

      // Only the actor's own projects can bar them from a decision on the whole call.
      const ownIds = projects.filter((one) => hasStakeIn(actor.userId, one)).map(({ id }) => id);
      const own = await casesOf(tx, actor, await projectsInFull(tx, ownIds));
      const ownOffer = own.find(({ project }) =>
        offers.some(({ holding }) => holding.projectId === project.id),
      );
      const barred = await unlessAwarding(tx, actor, convocatoria);
      const count = (wanted: ProjectStatus): number =>
        holdings.filter(({ status }) => status === wanted).length;
      return {
        pools,
        total,
        items: await this.itemsOf(tx, actor, convocatoria, items),
        tally: {
          listed: rows.length,
          inReserve: count('reserva'),
          unanswered: count('concedido'),
          offers: offers.length,
          offered: sumOf(offers.map(({ added }) => added)),
        },
        offers: await named(
          tx,
          offered.map(({ holding, added }) => ({ added, ...rowOf(holding) })),
          ({ holding, added }) => ({
            added,
            amount: holding.amount + added,
            completes: holding.amount > 0,
            partial: holding.amount + added < holding.claim,
          }),
        ),
        offersDigest: offersDigest(offers),
        stamp: reserveStamp({ holdings, offers }),
        offer: offeredIf(offers.length > 0, barred ?? (ownOffer && notOwn(ownOffer.facts))),
        closeReserve: offeredIf(count('reserva') > 0, barred),
        justificationDueOn: convocatoria.justificationDueOn,
        extendJustification: offeredIf(
          projects.some(({ status }) => YET_TO_JUSTIFY.includes(status)),
          unlessConvocatoriaExtendable(convocatoria, own),
        ),
      };
    });
  }

  private async itemsOf(
    tx: EntityManager,
    actor: Actor,
    { calendarId }: Convocatoria,
    rows: readonly Row[],
  ): Promise<CallAwardDto[]> {
    const ids = rows.map(({ project }) => project.id);
    const cases = await casesOf(tx, actor, await projectsInFull(tx, ids));
    const owed = await inBatches(ids, (some) =>
      owedTerms(tx, AWARD_TERMS).andWhere('project.id = ANY(:some)', { some }).getMany(),
    );
    const terms = new Map(owed.map((term) => [term.projectId, term]));
    const reviewers = await tx.findBy(User, {
      id: Any(cases.flatMap(({ project }) => project.reviewerId ?? [])),
    });
    const describe = await this.terms.describer(tx, actor.at);

    return mapInTurns(rows.entries(), ([index, { holding, award }]): CallAwardDto => {
      const { projectId, status, poolId, position, amount, claim } = holding;
      const { project, facts } = cases[index] as ProjectCase;
      const term = terms.get(projectId);
      const reviewer = facts.isOwn
        ? undefined
        : reviewers.find(({ id }) => id === project.reviewerId);
      return {
        ...toRankedProject(project),
        ...{ status, poolId, position, amount, claim },
        approvedAmount: award.approvedAmount,
        term: term ? describe(term, calendarId) : null,
        reviewer: reviewer ? fullName(reviewer) : null,
        inSubsanacion: facts.hasOpenSubsanacion,
        projectType: project.projectType.name,
        conditions: award.conditions,
        stamp: awardStamp(status, award),
        lapse: lapseAction(actor, facts, term),
      };
    });
  }
}
