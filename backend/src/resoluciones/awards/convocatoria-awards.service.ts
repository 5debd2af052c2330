import { Injectable } from '@nestjs/common';
import { Any, EntityManager } from 'typeorm';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { owedTermsIn } from '#model/deadlines/project-term.scope';
import { casesOf, type ProjectCase } from '#model/proyectos/project-case';
import { notOwn } from '#model/proyectos/project.lifecycle';
import { fullName, User } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { offeredIf } from '#platform/lifecycle/lifecycle';
import { mapInTurns } from '#platform/workers/in-turns';
import { toRankedProject } from '#resoluciones/ranking/ranking.service';
import { ProjectTerms } from '#work/project-terms.service';
import {
  AWARD_TERMS,
  awardStamp,
  isYetToJustify,
  lapseAction,
  unlessConvocatoriaExtendable,
} from './award-rules.js';
import type { CallAwardDto, CallAwardsDto } from './award.dto.js';
import { creditBookOf } from './credit-book.js';
import { type Holding, inOrder } from './offers.js';
import { offersDigest, reserveStamp, unlessAwarding } from './reserve.service.js';

@Injectable()
export class ConvocatoriaAwards {
  constructor(
    private readonly db: EntityManager,
    private readonly terms: ProjectTerms,
  ) {}

  /** Reads from one snapshot. There are no awards until the call is resolved. */
  of(actor: Actor, convocatoriaId: number): Promise<CallAwardsDto> {
    return this.db.transaction('REPEATABLE READ', async (tx) => {
      const convocatoria = await visibleConvocatoria(tx, actor, convocatoriaId);
      const { projects, awards, holdings, pools, offers } = await creditBookOf(tx, convocatoria);
      const all = await casesOf(tx, actor, projects);
      const cases = new Map(all.map((found) => [found.project.id, found]));
      const caseOf = ({ projectId }: Holding): ProjectCase => cases.get(projectId) as ProjectCase;
      const owed = await owedTermsIn(tx, convocatoriaId, AWARD_TERMS);
      const terms = new Map(owed.map((term) => [term.projectId, term]));
      const reviewers = await tx.findBy(User, {
        id: Any(projects.flatMap(({ reviewerId }) => reviewerId ?? [])),
      });
      const describe = await this.terms.describer(tx, actor.at);

      const itemOf = (holding: Holding): CallAwardDto => {
        const { projectId, status, poolId, position, amount, claim } = holding;
        const { project, facts } = caseOf(holding);
        const term = terms.get(projectId);
        const reviewer = facts.isOwn
          ? undefined
          : reviewers.find(({ id }) => id === project.reviewerId);
        return {
          ...toRankedProject(project),
          ...{ status, poolId, position, amount, claim },
          approvedAmount: awards.get(projectId)?.approvedAmount ?? null,
          term: term ? describe(term, convocatoria.calendarId) : null,
          reviewer: reviewer ? fullName(reviewer) : null,
          inSubsanacion: facts.hasOpenSubsanacion,
          projectType: project.projectType.name,
          conditions: awards.get(projectId)?.conditions ?? '',
          stamp: awardStamp(status, awards.get(projectId)),
          lapse: lapseAction(actor, facts, term),
        };
      };
      const barred = await unlessAwarding(tx, actor, convocatoria);
      const ownOffer = offers.map(({ holding }) => notOwn(caseOf(holding).facts)).find(Boolean);
      const shown = holdings.filter(({ status }) => status !== 'denegado').sort(inOrder);
      return {
        pools,
        items: await mapInTurns(
          pools.flatMap(({ id }) => shown.filter(({ poolId }) => poolId === id)),
          itemOf,
        ),
        offers: offers.map(({ holding, added }) => ({
          ...toRankedProject(caseOf(holding).project),
          added,
          amount: holding.amount + added,
          completes: holding.amount > 0,
          partial: holding.amount + added < holding.claim,
        })),
        offersDigest: offersDigest(offers),
        stamp: reserveStamp({ holdings, offers }),
        offer: offeredIf(offers.length > 0, barred ?? ownOffer),
        closeReserve: offeredIf(
          holdings.some(({ status }) => status === 'reserva'),
          barred,
        ),
        justificationDueOn: convocatoria.justificationDueOn,
        extendJustification: offeredIf(
          all.some(isYetToJustify),
          unlessConvocatoriaExtendable(convocatoria, all),
        ),
      };
    });
  }
}
