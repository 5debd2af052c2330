import { Injectable } from '@nestjs/common';
import { EntityManager, In, MoreThanOrEqual } from 'typeorm';
import { DraftPresence } from '#model/proyectos/draft-presence.entity';
import { readCase } from '#model/proyectos/project-case';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { unlessAuthor } from '#model/proyectos/project.rules';
import { authorIdsOf } from '#model/proyectos/project.scope';
import { WorkingCopy } from '#model/proyectos/working-copy.entity';
import { fullName, User } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { found } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { PresenceDto } from './presence.dto.js';

const SECONDS = { together: 2, shared: 4, alone: 30 };
/** Someone who has missed two turns has left. */
const GONE_AFTER_MS = 10_000;

/** Tells a draft's authors who else has it open, and whether it has changed. */
@Injectable()
export class Presences {
  constructor(private readonly db: EntityManager) {}

  async announce(actor: Actor, projectId: number, target: string): Promise<PresenceDto> {
    const { db } = this;
    const { project, facts } = await readCase(db, actor, projectId);
    refuseWith(unlessAuthor(facts));
    const copy = await db.findOne(WorkingCopy, {
      select: { projectId: true, version: true },
      where: { projectId },
    });
    const inForce = project.versionInForceId
      ? await db.findOne(ProjectVersion, {
          select: { id: true, number: true },
          where: { id: project.versionInForceId },
        })
      : null;
    const versions = { version: found(copy, 'el proyecto').version, submitted: inForce?.number };
    const filer = project.status === 'borrador' && project.filedById;
    const otherIds = [...authorIdsOf(project), ...(filer ? [filer] : [])].filter(
      (id) => id !== actor.userId,
    );
    // Most drafts have one author, and then nothing is written.
    if (otherIds.length === 0) return { ...versions, others: [], againInSeconds: SECONDS.alone };

    // Selecting the project keeps this from failing if the draft has just been deleted.
    await db.query(
      `INSERT INTO draft_presence (project_id, user_id, target, seen_at)
       SELECT id, $2, $3, $4 FROM project WHERE id = $1 FOR KEY SHARE
       ON CONFLICT (project_id, user_id) DO UPDATE SET target = $3, seen_at = $4`,
      [projectId, actor.userId, target, actor.at],
    );
    const present = await db.findBy(DraftPresence, {
      projectId,
      userId: In(otherIds),
      seenAt: MoreThanOrEqual(new Date(actor.at.getTime() - GONE_AFTER_MS)),
    });
    if (present.length === 0) return { ...versions, others: [], againInSeconds: SECONDS.shared };
    const users = await db.find(User, {
      where: { id: In(present.map(({ userId }) => userId)) },
      order: { id: 'ASC' },
    });
    const others = users.map((user) => ({
      id: user.id,
      name: fullName(user),
      target: present.find(({ userId }) => userId === user.id)?.target ?? '',
    }));
    return { ...versions, others, againInSeconds: SECONDS.together };
  }
}
