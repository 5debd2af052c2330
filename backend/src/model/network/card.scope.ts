import { EntityManager, type SelectQueryBuilder } from 'typeorm';
import { Project } from '#model/proyectos/project.entity';
import {
  COMPETING_STATUSES,
  EXECUTING_STATUSES,
  OUT_OF_THE_RUNNING,
  type ProjectStatus,
} from '#model/proyectos/project.lifecycle';
import { isAuthor } from '#model/proyectos/project.scope';
import { cardIs, projectIs } from '#model/status-sql';
import { type Actor, isStaff } from '#platform/access/actor';
import { conflict } from '#platform/http/api-error';
import type { Refusal } from '#platform/lifecycle/lifecycle';
import { ProjectCard } from './card.entity.js';

/** A project that renounces, fails to justify or loses its award leaves the bank at once. */
const BANKABLE_STATUSES: readonly ProjectStatus[] = [...EXECUTING_STATUSES, 'cerrado'];

/** For a query with the aliases `project` and `convocatoria`. */
export const IS_BANKABLE = `convocatoria.hasBank AND ${projectIs(...BANKABLE_STATUSES)}`;

/** The one rule of which cards anybody can read. */
export function publicCards(db: EntityManager): SelectQueryBuilder<ProjectCard> {
  return db
    .createQueryBuilder(ProjectCard, 'card')
    .innerJoin('card.project', 'project')
    .innerJoin('project.convocatoria', 'convocatoria')
    .where(`${cardIs('publicada')} AND ${IS_BANKABLE}`);
}

/** Twin of `IS_BANKABLE`. */
export function unlessBankable({ status, convocatoria }: Project): Refusal {
  if (!convocatoria.hasBank)
    return conflict('no_bank', 'Esta convocatoria no publica sus proyectos en el banco.');
  return BANKABLE_STATUSES.includes(status)
    ? undefined
    : conflict(
        'invalid_state',
        'Solo tienen ficha los proyectos en ejecución o cerrados con su ayuda.',
      );
}

/** A card that has been written can still be opened, and withdrawn, once its project is out of the bank. */
export async function hasCard(db: EntityManager, actor: Actor, project: Project): Promise<boolean> {
  if (!isStaff(actor) && !isAuthor(actor, project)) return false;
  if (OUT_OF_THE_RUNNING.includes(project.status) || COMPETING_STATUSES.includes(project.status))
    return false;
  return !unlessBankable(project) || db.existsBy(ProjectCard, { projectId: project.id });
}
