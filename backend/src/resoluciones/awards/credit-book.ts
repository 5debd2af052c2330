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
import { type Holding, type Offer, offersOf } from './offers.js';

/** Who holds what of a resolved call's credit. */
export interface CreditBook<P extends ProjectBrief = Project> {
  /** Every submitted one. */
  projects: P[];
  /** The awards, by project id. */
  awards: Map<number, Award>;
  holdings: Holding[];
  types: readonly TypeTerms[];
  pools: Pool[];
  /** What the free credit would give now. */
  offers: Offer[];
}

type Funds = Pick<Convocatoria, 'id' | 'credit' | 'allocationRule'>;

export async function creditBookOf(db: EntityManager, convocatoria: Funds): Promise<CreditBook> {
  return bookOver(db, convocatoria, await submittedIn(db, convocatoria.id));
}

/** The same book, for a screen that shows few of its projects. */
export async function briefCreditBookOf(
  db: EntityManager,
  convocatoria: Convocatoria,
): Promise<CreditBook<ProjectBrief>> {
  return bookOver(db, convocatoria, await briefsOf(db, convocatoria));
}

async function bookOver<P extends ProjectBrief>(
  db: EntityManager,
  convocatoria: Funds,
  projects: P[],
): Promise<CreditBook<P>> {
  const stored = await readMany(
    db,
    db
      .createQueryBuilder(Award, 'award')
      .where('award.projectId IN (SELECT id FROM project WHERE convocatoria_id = :id )', {
        id: convocatoria.id,
      }),
  );
  const awards = new Map(stored.map((award) => [award.projectId, award]));
  const terms = await creditTermsOf(db, convocatoria);
  const { types } = terms;

  const holdings = projects.flatMap(({ id, registryNumber, status, projectTypeId }): Holding[] => {
    const award = awards.get(id);
    if (!award) return [];
    const { projectId, position, claim, amount, givenBack } = award;
    return [
      {
        projectId,
        status,
        position,
        claim,
        amount,
        givenBack,
        registryNumber: registryNumber ?? 0,
        typeId: projectTypeId,
        poolId: poolIdOf(types, projectTypeId),
      },
    ];
  });
  const pools = withAwarded(
    poolsOf(terms),
    holdings.map(({ poolId, amount }) => ({ poolId, awarded: amount })),
  );
  const offers = offersOf(holdings, pools, types, convocatoria.allocationRule);
  return { projects, awards, holdings, types, pools, offers };
}
