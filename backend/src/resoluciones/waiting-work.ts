// The projects that wait for the staff. The digest and the dashboard both list them.
import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { Project } from '#model/proyectos/project.entity';
import { withProjectNames } from '#model/proyectos/project.scope';
import { convocatoriaIs, projectIs } from '#model/status-sql';

function projects(db: EntityManager): SelectQueryBuilder<Project> {
  return withProjectNames(db.createQueryBuilder(Project, 'project')).orderBy('project.id');
}

export function awaitingAnswer(db: EntityManager): SelectQueryBuilder<Project> {
  return projects(db).where(
    `${convocatoriaIs('provisional')} AND EXISTS (SELECT FROM alegacion WHERE project_id = project.id AND status = 'presentada')`,
  );
}

/** A final report with a request open is that request's business. */
export function awaitingReview(db: EntityManager): SelectQueryBuilder<Project> {
  return projects(db).where(
    `${projectIs('justificado')} AND NOT EXISTS
      (SELECT FROM subsanacion WHERE project_id = project.id AND status IN ('pendiente', 'respondida'))`,
  );
}
