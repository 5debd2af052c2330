import { type EntityManager } from 'typeorm';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { briefsOf, type ProjectBrief } from '#model/proyectos/project-brief';
import type { Project } from '#model/proyectos/project.entity';
import { submittedIn } from '#model/proyectos/project.scope';
import { Award } from '#model/resoluciones/award.entity';
import type { Pool } from '#model/resoluciones/list-content';
import { readMany } from '#platform/database/fast-reads';
import {
  creditTermsOf,
  poolIdOf,
  poolsOf,
  type TypeTerms,
  withAwarded,
} from '#resoluciones/ranking/pools';
import { type AwardBrief, awardBriefsOf, isAwardOf } from './award-briefs.js';
import { type Holding, type Offer, offersOf } from './offers.js';

/** Who holds what of a resolved call's credit. */
export interface CreditBook<P extends ProjectBrief = Project, A extends AwardBrief = Award> {
  /** Every submitted one. */
  projects: P[];
  /** The awards, by project id. */
  awards: ReadonlyMap<number, A>;
  holdings: Holding[];
  types: readonly TypeTerms[];
  pools: Pool[];
  /** What the free credit would give now. */
  offers: Offer[];
}

type Funds = Pick<Convocatoria, 'id' | 'credit' | 'allocationRule'>;

export async function creditBookOf(db: EntityManager, convocatoria: Funds): Promise<CreditBook> {
  const { id } = convocatoria;
  const projects = await submittedIn(db, id);
  const stored = await readMany(
    db,
    db.createQueryBuilder(Award, 'award').where(isAwardOf(':id'), { id }),
  );
  return bookOver(db, convocatoria, projects, new Map(stored.map((one) => [one.projectId, one])));
}

/** The same book, for a screen that shows few of its projects. */
export async function briefCreditBookOf(
  db: EntityManager,
  convocatoria: Convocatoria,
): Promise<CreditBook<ProjectBrief, AwardBrief>> {
  const briefs = await briefsOf(db, convocatoria);
  return bookOver(db, convocatoria, briefs, await awardBriefsOf(db, convocatoria.id));
}

async function bookOver<P extends ProjectBrief, A extends AwardBrief>(
  db: EntityManager,
  convocatoria: Funds,
  projects: P[],
  awards: ReadonlyMap<number, A>,
): Promise<CreditBook<P, A>> {
  const terms = await creditTermsOf(db, convocatoria);
  const { types } = terms;

  const holdings: Holding[] = [];
  for (const { id, registryNumber, status, projectTypeId } of projects) {
    const award = awards.get(id);
    if (!award) continue;
    const { position, claim, amount, givenBack } = award;
    holdings.push({
      projectId: id,
      status,
      position,
      claim,
      amount,
      givenBack,
      registryNumber: registryNumber ?? 0,
      typeId: projectTypeId,
      poolId: poolIdOf(types, projectTypeId),
    });
  }
  const pools = withAwarded(
    poolsOf(terms),
    holdings.map(({ poolId, amount }) => ({ poolId, awarded: amount })),
  );
  const offers = offersOf(holdings, pools, types, convocatoria.allocationRule);
  return { projects, awards, holdings, types, pools, offers };
}
