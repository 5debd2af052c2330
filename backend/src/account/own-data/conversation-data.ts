import type { EntityManager } from 'typeorm';
import { ProjectMessage } from '#model/conversations/message.entity';
import { ConvocatoriaQuestion } from '#model/conversations/question.entity';
import { ChatMessage } from '#model/gara/chat-message.entity';
import { Introduction } from '#model/network/introduction.entity';
import { PartnerSearch } from '#model/network/partner-search.entity';
import { Project } from '#model/proyectos/project.entity';
import { HAS_STAKE } from '#model/proyectos/project.scope';
import { introductionsWhere } from '#network/introductions/introductions.service';
import { type Actor, isStaff } from '#platform/access/actor';
import { readInBatches } from '#platform/database/batches';
import type { PersonalArchive } from './personal-archive.js';

/** What someone has written outside their own projects, and what was written to them. */
export async function writeConversations(
  archive: PersonalArchive,
  db: EntityManager,
  actor: Actor,
): Promise<void> {
  const { userId } = actor;
  const inOrder = { order: { id: 'ASC' } } as const;
  const chat = db
    .createQueryBuilder(ChatMessage, 'message')
    .where({ userId })
    .orderBy('message.id');
  await archive.list(
    'conversaciones/gara.json',
    readInBatches(db, chat),
    ({ profileId, role, content, citations, createdAt }) => ({
      profileId,
      role,
      content,
      citations,
      createdAt,
    }),
  );
  await archive.list(
    'conversaciones/preguntas.json',
    await db.find(ConvocatoriaQuestion, { where: { askerId: userId }, ...inOrder }),
    ({ convocatoriaId, text, askedAt, answer, answeredAt }) => ({
      convocatoriaId,
      text,
      askedAt,
      answer,
      answeredAt,
    }),
  );
  await archive.list(
    'conversaciones/busquedas-de-socios.json',
    await db.find(PartnerSearch, { where: { authorId: userId }, ...inOrder }),
    ({ title, text, postedAt, closedAt }) => ({ title, text, postedAt, closedAt }),
  );
  // A sender is never told who read it.
  await archive.list(
    'conversaciones/contactos-enviados.json',
    await db.find(Introduction, { where: { senderId: userId }, ...inOrder }),
    ({ text, sentAt }) => ({ text, sentAt }),
  );
  await archive.list(
    'conversaciones/contactos-recibidos.json',
    await introductionsWhere(db, { readerId: userId }),
  );

  if (!isStaff(actor)) return;
  const asStaff = db
    .createQueryBuilder(ProjectMessage, 'message')
    .innerJoin(Project, 'project', 'project.id = message.projectId')
    .where(`message.senderId = :actorId AND NOT ${HAS_STAKE}`, { actorId: userId })
    .orderBy('message.id');
  await archive.list(
    'conversaciones/mensajes-de-coordinacion.json',
    readInBatches(db, asStaff),
    ({ projectId, internal, subject, text, sentAt }) => ({
      projectId,
      internal,
      subject,
      text,
      sentAt,
    }),
  );
}
