import { Project } from '#model/proyectos/project.entity';
import { hasStakeIn, isAuthor } from '#model/proyectos/project.scope';
import { type Actor, isStaff } from '#platform/access/actor';
import type { Side } from './message.entity.js';

/** On which side of a project's thread the actor writes. Its readers are on neither, nor are staff with a stake who do not write it. */
export function sideOf(actor: Actor, project: Project): Side | undefined {
  if (isStaff(actor) && !hasStakeIn(actor.userId, project)) return 'staff';
  return isAuthor(actor, project) ? 'authors' : undefined;
}
