import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { convocatoriaIs, projectIs } from '#model/status-sql';
import { manyInBatches } from '#platform/database/batches';
import { ProjectTerm } from './project-term.entity.js';

const IS_OWED = `CASE term.kind
  WHEN 'aceptacion' THEN ${projectIs('concedido')}
  WHEN 'justificacion' THEN ${projectIs('aceptado')}
  ELSE ${convocatoriaIs('provisional')} AND NOT ${projectIs('retirado')}
    AND EXISTS (SELECT FROM alegacion WHERE project_id = project.id AND status = 'abierta') END`;

/** The terms whose act is still to be done, in time or not, with their project and its call. */
export function owedTerms(db: EntityManager): SelectQueryBuilder<ProjectTerm> {
  return db
    .createQueryBuilder(ProjectTerm, 'term')
    .innerJoinAndSelect('term.project', 'project')
    .innerJoin('project.convocatoria', 'convocatoria')
    .addSelect(['convocatoria.id', 'convocatoria.title', 'convocatoria.calendarId'])
    .where(IS_OWED)
    .orderBy('project.id');
}

/** `getMany` for a query of `owedTerms` that may find one for each project of a call. */
export function allTerms(query: SelectQueryBuilder<ProjectTerm>): Promise<ProjectTerm[]> {
  return manyInBatches(query, { key: 'projectId' });
}
