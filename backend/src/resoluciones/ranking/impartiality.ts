import { type EntityManager, In } from 'typeorm';
import { Project } from '#model/proyectos/project.entity';
import { COMPETING_STATUSES, type ProjectStatus } from '#model/proyectos/project.lifecycle';
import { hasStakeIn } from '#model/proyectos/project.scope';
import { staffIds } from '#model/users/user.scope';
import type { Actor } from '#platform/access/actor';
import { forbidden } from '#platform/http/api-error';
import type { Refusal } from '#platform/lifecycle/lifecycle';

/** The reserve still competes for whatever credit is freed. */
const CONTENDING: ProjectStatus[] = [...COMPETING_STATUSES, 'reserva'];

/** Whoever has a project in the running decides nothing about its call's credit. `what` ends «No puedes…». */
export async function unlessImpartial(
  db: EntityManager,
  actor: Actor,
  convocatoriaId: number,
  what: string,
): Promise<Refusal> {
  const projects = await db.findBy(Project, { convocatoriaId, status: In(CONTENDING) });
  const isBarred = (userId: number): boolean =>
    projects.some((project) => hasStakeIn(userId, project));
  if (!isBarred(actor.userId)) return undefined;

  const warning = (await staffIds(db)).every(isBarred)
    ? ' No queda ningún coordinador ni administrador que pueda: hay que nombrar a otra persona en Usuarios.'
    : '';
  return forbidden(
    'own_project',
    `No puedes ${what} mientras compita un proyecto en el que participas.${warning}`,
  );
}
