import type { EntityManager } from 'typeorm';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { readCount } from '#platform/database/fast-reads';
import { Project } from './project.entity.js';
import { COMPETING_STATUSES, type ProjectStatus } from './project.lifecycle.js';
import { HAS_STAKE } from './project.scope.js';
import { projectIs } from '#model/status-sql';
import { staffIds } from '#model/users/user.scope';
import type { Actor } from '#platform/access/actor';
import { conflict, forbidden } from '#platform/http/api-error';
import type { Refusal } from '#platform/lifecycle/lifecycle';

/** The reserve still competes for whatever credit is freed. */
const CONTENDING: ProjectStatus[] = [...COMPETING_STATUSES, 'reserva'];

/** In SQL: the ids of the calls in which the account `actorId` has a project in the running. */
export const CALLS_WITH_STAKE = `SELECT project.convocatoria_id FROM project WHERE ${projectIs(...CONTENDING)} AND ${HAS_STAKE}`;

/** Whoever has a project in the running decides nothing about its call's credit. `what` ends «No puedes…». */
export async function unlessImpartial(
  db: EntityManager,
  actor: Actor,
  convocatoriaId: number,
  what: string,
): Promise<Refusal> {
  const isBarred = async (actorId: number): Promise<boolean> => {
    const own = db
      .createQueryBuilder(Project, 'project')
      .where(
        `project.convocatoriaId = :convocatoriaId AND ${projectIs(...CONTENDING)} AND ${HAS_STAKE}`,
      )
      .setParameters({ convocatoriaId, actorId });
    return (await readCount(db, own)) > 0;
  };
  if (!(await isBarred(actor.userId))) return undefined;

  let nobodyIsLeft = true;
  for (const id of await staffIds(db)) nobodyIsLeft &&= await isBarred(id);
  const warning = nobodyIsLeft
    ? ' No queda ningún coordinador ni administrador que pueda: hay que nombrar a otra persona en Usuarios.'
    : '';
  return forbidden(
    'own_project',
    `No puedes ${what} mientras compita un proyecto en el que participas.${warning}`,
  );
}

/** For what impartial staff can change at any stage, until the call is archived or annulled. */
export async function unlessInHand(
  db: EntityManager,
  actor: Actor,
  { id, stage }: Convocatoria,
  what: string,
): Promise<Refusal> {
  if (stage === 'archivada' || stage === 'anulada')
    return conflict('invalid_state', `La convocatoria está ${stage}.`);
  return unlessImpartial(db, actor, id, what);
}
