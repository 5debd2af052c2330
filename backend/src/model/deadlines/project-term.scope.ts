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

/** `getMany` for a query of `owedTerms` that may find one for each project of a call. */
export function allTerms(query: SelectQueryBuilder<ProjectTerm>): Promise<ProjectTerm[]> {
  return manyInBatches(query, { key: 'projectId' });
}
