import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { answererIds } from '#conversations/answerers';
import { AwaitedAnswer, ProjectMessage } from '#model/conversations/message.entity';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import { LIVE_EVALUATION_STATUSES } from '#model/evaluations/evaluation.lifecycle';
import { onCase, readCase } from '#model/proyectos/project-case';
import { Project } from '#model/proyectos/project.entity';
import { hasStakeIn } from '#model/proyectos/project.scope';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { daysAfter } from '#platform/clock/clock';
import { upsert } from '#platform/database/upsert';
import { conflict, forbidden } from '#platform/http/api-error';
import { LIMITS } from '#platform/limits';
import { PATHS } from '#platform/paths';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { NOT_FORMAL } from '#platform/text/messages';
import { counted } from '#platform/text/spanish';
import { projectNews, titleOf } from '#work/project-news';
import { MessageFiles } from './message-files.service.js';
import { MessageDto, SendMessageDto, ThreadDto } from './message.dto.js';
import { requireSide, threadOf } from './thread-views.js';
import { awaitedAfter } from './turns.js';

const REPEAT_MS = 10 * 60_000;

@Injectable()
export class Threads {
  constructor(
    private readonly db: EntityManager,
    private readonly files: MessageFiles,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
  ) {}

  async read(actor: Actor, projectId: number): Promise<ThreadDto> {
    const { project } = await readCase(this.db, actor, projectId);
    return threadOf(this.db, project, requireSide(actor, project));
  }

  /** A stale screen never costs a message: `seen` only decides whether it answers all that was asked. */
  send(actor: Actor, projectId: number, input: SendMessageDto, seen?: Seen): Promise<void> {
    const { text, internal = false, fileIds = [] } = input;
    return onCase(this.db, actor, projectId, async (tx, { project }) => {
      const side = requireSide(actor, project);
      if (internal && side !== 'staff')
        throw forbidden(
          'forbidden',
          'Las notas internas son de la coordinación que no participa en el proyecto.',
        );
      const thread = await threadOf(tx, project, side);
      if (isRepeat(actor, thread.items, input)) return;
      if (thread.items.filter((one) => one.side === side).length >= LIMITS.messages)
        throw conflict(
          'too_many_messages',
          `Ya habéis escrito ${LIMITS.messages} mensajes en este proyecto, que es el máximo.`,
        );

      const message = { projectId, senderId: actor.userId, side, internal, text, sentAt: actor.at };
      const { id } = await tx.save(ProjectMessage, message);
      await this.files.attach(tx, actor, { id, projectId }, fileIds);
      await this.audit.onProject(tx, actor, internal ? 'message.note' : 'message.send', projectId);
      if (internal) return;

      const awaits = awaitedAfter(side, thread.awaits, {
        sawEverything: seen === undefined || seen === thread.stamp,
        isPostscript: isPostscript(actor, thread.items),
      });
      if (!awaits) await tx.delete(AwaitedAnswer, projectId);
      else if (awaits !== thread.awaits)
        await upsert(tx, AwaitedAnswer, { projectId, side: awaits, since: actor.at });

      const body =
        fileIds.length > 0
          ? `${text}\n\nLleva ${counted(fileIds.length, 'archivo adjunto', 'archivos adjuntos')}.`
          : text;
      if (side === 'staff') await this.tellAuthors(tx, actor, project, body);
      // Staff hear once of a thread that waits for them, however many messages follow.
      else if (thread.awaits !== 'staff') await this.tellStaff(tx, actor, project, body);
    });
  }

  /** The side that owes an answer says that none is needed. */
  settle(actor: Actor, projectId: number, seen?: Seen): Promise<void> {
    return onCase(this.db, actor, projectId, async (tx, { project }) => {
      const { side, awaits, stamp } = await threadOf(tx, project, requireSide(actor, project));
      requireSeen(seen, stamp, 'La conversación');
      if (awaits !== side) return;
      await tx.delete(AwaitedAnswer, projectId);
      await this.audit.onProject(tx, actor, 'message.settle', projectId);
    });
  }

  private tellAuthors(
    tx: EntityManager,
    actor: Actor,
    project: Project,
    body: string,
  ): Promise<void> {
    const path = PATHS.project(project.id, 'mensajes');
    const news = projectNews(
      project,
      'Mensaje de la coordinación',
      `${body}\n\n${NOT_FORMAL}`,
      path,
    );
    return this.notices.toAuthors(tx, actor, { ...news, informal: true });
  }

  private async tellStaff(
    tx: EntityManager,
    actor: Actor,
    project: Project,
    body: string,
  ): Promise<void> {
    // The bell and the mail are the same in every role, and staff may also evaluate.
    const readers = await tx.findBy(Evaluation, {
      projectId: project.id,
      status: In(LIVE_EVALUATION_STATUSES),
    });
    await this.notices.notify(
      tx,
      actor.at,
      await answererIds(
        tx,
        (id) => !hasStakeIn(id, project) && !readers.some(({ evaluatorId }) => evaluatorId === id),
      ),
      {
        title: `Mensaje por responder: ${titleOf(project)}`,
        body: project.blindReview
          ? 'Léelo en el portal: la convocatoria tiene revisión ciega.'
          : body,
        path: PATHS.project(project.id, 'mensajes'),
        role: 'coordinador',
        informal: true,
      },
    );
  }
}

function isPostscript({ at }: Actor, messages: readonly MessageDto[]): boolean {
  const last = messages.findLast(({ internal, subject }) => !internal && !subject);
  return last?.side === 'staff' && last.sentAt > daysAfter(at, -1);
}

/** A double click, or a retry after a lost reply, brings the sender's own last message again. */
function isRepeat(
  { userId, at }: Actor,
  messages: readonly MessageDto[],
  { text, internal = false, fileIds = [] }: SendMessageDto,
): boolean {
  const last = messages.findLast((one) => one.internal === internal);
  return (
    last?.sender.id === userId &&
    last.text === text &&
    at.getTime() - last.sentAt.getTime() < REPEAT_MS &&
    fileIds.every((fileId) => last.files.some(({ id }) => id === fileId))
  );
}
