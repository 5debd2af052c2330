import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { isOneOf } from '#model/status-sql';
import { manyInBatches } from '#platform/database/batches';
import { ProjectTerm, type ProjectTermKind, STILL_OWED } from './project-term.entity.js';

/** The terms of these kinds whose act is still to be done, in time or not, with their project and its call. */
export function owedTerms(
  db: EntityManager,
  kinds: readonly ProjectTermKind[],
): SelectQueryBuilder<ProjectTerm> {
  const owed = kinds.map((kind) => `${isOneOf('term.kind', [kind])} AND ${STILL_OWED[kind]}`);
  return db
    .createQueryBuilder(ProjectTerm, 'term')
    .innerJoinAndSelect('term.project', 'project')
    .innerJoin('project.convocatoria', 'convocatoria')
    .addSelect(['convocatoria.id', 'convocatoria.title', 'convocatoria.calendarId'])
    .where(`( ${owed.join(' OR ')} )`)
    .orderBy('project.id');
}

/** A call's owed terms of these kinds, the last to end first. It may have one for each of its projects. */
export function owedTermsIn(
  db: EntityManager,
  convocatoriaId: number,
  kinds: readonly ProjectTermKind[],
): Promise<ProjectTerm[]> {
  const terms = owedTerms(db, kinds).andWhere('convocatoria.id = :convocatoriaId', {
    convocatoriaId,
  });
  return manyInBatches(terms.orderBy('term.deadline', 'DESC'), { key: 'projectId' });
}
