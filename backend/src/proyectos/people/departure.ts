import type { EntityManager } from 'typeorm';
import { Project } from '#model/proyectos/project.entity';
import { LIVE_PROJECT_STATUSES } from '#model/proyectos/project.lifecycle';
import { asPerson, User } from '#model/users/user.entity';
import { HOLDS_ROLE } from '#model/users/user.scope';
import { AUTHOR_ROLES } from '#platform/access/roles';
import { stampOf } from '#platform/saves/seen';
import { titleOf } from '#work/project-news';
import { lockedProject } from './locked-project.js';
import type { DepartureDto } from './people.dto.js';

/** What deleting an account would do to the projects that it owns. */
export async function departureOf(db: EntityManager, ownerId: number): Promise<DepartureDto> {
  const departure: Omit<DepartureDto, 'stamp'> = { drafts: [], underWay: [] };
  for (const project of await ownedBy(db, ownerId)) {
    const named = { id: project.id, name: titleOf(project) };
    if (LIVE_PROJECT_STATUSES.includes(project.status) && project.status !== 'borrador')
      departure.underWay.push(named);
    if (project.status !== 'borrador') continue;
    const heir = await heirOf(db, project);
    departure.drafts.push({ ...named, heir: heir && asPerson(heir) });
  }
  // The stamp leaves out the titles, which change as a co-author types.
  const stamp = stampOf([
    departure.drafts.map(({ id, heir }) => [id, heir?.id]),
    departure.underWay.map(({ id }) => id),
  ]);
  return { ...departure, stamp };
}

/** The caller holds the account's lock, so that it can gain no other project meanwhile. */
export async function lockOwnedProjects(tx: EntityManager, ownerId: number): Promise<Project[]> {
  const projects: Project[] = [];
  for (const { id } of await ownedBy(tx, ownerId)) {
    const project = await lockedProject(tx, id);
    // It may have been transferred while this waited for it.
    if (project?.ownerId === ownerId) projects.push(project);
  }
  return projects;
}

/** The co-author who can best carry on. Any is better than none, since staff can transfer it later. */
export function heirOf(db: EntityManager, { coauthorIds }: Project): Promise<User | null> {
  return db
    .createQueryBuilder(User, 'user')
    .where('user.id = ANY(:coauthorIds) AND user.deletedAt IS NULL', { coauthorIds })
    .orderBy(`( user.deactivatedAt IS NULL AND ${HOLDS_ROLE} )`, 'DESC')
    .addOrderBy('( user.username IS NOT NULL )', 'DESC')
    .addOrderBy('user.id')
    .setParameter('heldRoles', AUTHOR_ROLES)
    .getOne();
}

function ownedBy(db: EntityManager, ownerId: number): Promise<Project[]> {
  return db.find(Project, { where: { ownerId }, order: { id: 'ASC' } });
}
