import { Any, EntityManager, IsNull } from 'typeorm';
import { toFileDto } from '#files/file.dto';
import {
  AwaitedAnswer,
  MessageFile,
  ProjectMessage,
  type Side,
} from '#model/conversations/message.entity';
import { sideOf } from '#model/conversations/thread.scope';
import { Project } from '#model/proyectos/project.entity';
import { authorIdsOf } from '#model/proyectos/project.scope';
import { asPerson, User } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { groupedBy } from '#platform/grouped';
import { found } from '#platform/http/api-error';
import { stampOf } from '#platform/saves/seen';
import { ThreadDto } from './message.dto.js';

export function requireSide(actor: Actor, project: Project): Side {
  return found(sideOf(actor, project), 'la conversación');
}

/** The one place that decides whether the staff's notes are read. */
export async function threadOf(
  db: EntityManager,
  project: Project,
  side: Side,
): Promise<ThreadDto> {
  const projectId = project.id;
  const messages = await db.find(ProjectMessage, {
    where: { projectId, ...(side !== 'staff' && { internal: false }) },
    relations: { sender: true },
    order: { id: 'ASC' },
  });
  const files = await filesOf(
    db,
    messages.map(({ id }) => id),
  );
  const awaited = await db.findOneBy(AwaitedAnswer, { projectId });
  return {
    items: messages.map(({ id, sender, side, internal, subject, text, sentAt }) => ({
      ...{ id, side, internal, subject, text, sentAt },
      sender: asPerson(sender),
      files: (files.get(id) ?? []).map(({ file }) => toFileDto(file)),
    })),
    total: messages.length,
    side,
    hasActiveAuthor: await db.existsBy(User, {
      id: Any(authorIdsOf(project)),
      deactivatedAt: IsNull(),
    }),
    awaits: awaited?.side ?? null,
    stamp: stampOf(messages.findLast((one) => one.side !== side && !one.subject)?.id ?? 0),
  };
}

/** By message. */
export async function filesOf(
  db: EntityManager,
  messageIds: number[],
): Promise<Map<number | null, MessageFile[]>> {
  if (messageIds.length === 0) return new Map();
  const files = await db.find(MessageFile, {
    where: { messageId: Any(messageIds) },
    relations: { file: true },
    order: { fileId: 'ASC' },
  });
  return groupedBy(files, ({ messageId }) => messageId);
}
