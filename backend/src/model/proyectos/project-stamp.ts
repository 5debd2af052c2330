import { hasTrait } from '#model/subsanaciones/subsanacion-kinds';
import type { Actor } from '#platform/access/actor';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';
import { isBlindTo } from './blind-review.js';
import type { ProjectCase } from './project-case.js';
import type { WorkingCopy } from './working-copy.entity.js';

/**
 * What a decision on a project rests on: its status, its version in force and whether an answer
 * to a subsanación has arrived. Whose it is and why it is out count for those who may know them.
 */
export function projectStamp(actor: Actor, { project, openSubsanacion }: ProjectCase): string {
  const subsanacion = hasTrait(openSubsanacion, 'isOfAdmission') ? openSubsanacion : undefined;
  return stampOf([
    [project.id, project.status, project.versionInForceId],
    subsanacion ? [subsanacion.id, subsanacion.status] : null,
    isBlindTo(actor, project) ? null : [project.ownerId, project.exclusion],
  ]);
}

/** The case comes from `lockCase`. */
export function requireProjectSeen(actor: Actor, projectCase: ProjectCase, seen: Seen): void {
  requireSeen(seen, projectStamp(actor, projectCase), 'El proyecto');
}

/** For the commands that throw a working copy away: any save since it was seen changes this. */
export function workingCopyStamp({ projectId, version }: WorkingCopy): string {
  return stampOf([projectId, version]);
}
