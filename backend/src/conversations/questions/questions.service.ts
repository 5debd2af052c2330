import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntityManager, IsNull } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { answererIds } from '#conversations/answerers';
import { lockConvocatoria } from '#convocatorias/lock-convocatoria';
import { ConvocatoriaQuestion } from '#model/conversations/question.entity';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { givingWay } from '#platform/database/giving-way';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict, forbidden, found, invalidFields } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { LIMITS } from '#platform/limits';
import { PATHS } from '#platform/paths';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { folded } from '#platform/text/spanish';
import { lockAccount } from '#users/account-changes';
import { AccountDeleted } from '#users/account.events';
import { questionsOf, questionStamp, unlessTakingQuestions } from './question-views.js';
import { AnswerQuestionDto, PublishQuestionDto, QuestionsDto } from './question.dto.js';

const UNPUBLISHED = { publicQuestion: null, publicAnswer: null, publishedAt: null };

@Injectable()
export class Questions implements OnModuleInit {
  constructor(
    private readonly db: EntityManager,
    private readonly notices: NoticesService,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
  ) {}

  onModuleInit(): void {
    this.events.on(AccountDeleted, async (tx, { actor: { userId: askerId } }) => {
      await tx.delete(ConvocatoriaQuestion, { askerId, publishedAt: IsNull() });
      const nameless = {
        askerId: null,
        text: () => 'public_question',
        answer: () => 'public_answer',
      };
      await tx.update(ConvocatoriaQuestion, { askerId }, nameless);
    });
  }

  of(actor: Actor, convocatoriaId: number): Promise<QuestionsDto> {
    return questionsOf(this.db, actor, convocatoriaId);
  }

  ask(actor: Actor, convocatoriaId: number, text: string): Promise<void> {
    return this.db.transaction(async (tx) => {
      await lockAccount(tx, actor.userId);
      const convocatoria = await visibleConvocatoria(tx, actor, convocatoriaId);
      refuseWith(unlessTakingQuestions(convocatoria));
      const own = { convocatoriaId, askerId: actor.userId };
      const open = await tx.findBy(ConvocatoriaQuestion, { ...own, answeredAt: IsNull() });
      if (open.some((question) => question.text === text)) return;
      if (open.length >= LIMITS.openQuestions)
        throw conflict(
          'too_many_questions',
          `Ya tienes ${LIMITS.openQuestions} preguntas sin responder en esta convocatoria.`,
        );
      await tx.insert(ConvocatoriaQuestion, { ...own, text, askedAt: actor.at });
      await this.audit.record(tx, actor, 'question.ask', { subjectId: convocatoriaId });
      await this.notices.notify(tx, actor.at, await answererIds(tx, (id) => id !== actor.userId), {
        title: `Pregunta por responder: ${convocatoria.title}`,
        body: text,
        path: PATHS.questions(convocatoriaId),
        role: 'coordinador',
        informal: true,
      });
    });
  }

  answer(
    actor: Actor,
    convocatoriaId: number,
    id: number,
    { answer, publishAs }: AnswerQuestionDto,
  ): Promise<void> {
    return this.onQuestion(actor, convocatoriaId, id, async (tx, question) => {
      if (question.answeredAt)
        throw conflict('already_answered', 'Esta pregunta ya tiene respuesta.');
      await tx.update(ConvocatoriaQuestion, id, { answer, answeredAt: actor.at });
      await this.audit.record(tx, actor, 'question.answer', { subjectId: convocatoriaId });
      if (publishAs !== undefined) {
        requireNameless(question, { publishAs, answer });
        await this.putUp(tx, actor, question, { question: publishAs, answer });
      }
      await this.notices.notify(tx, actor.at, question.askerId ? [question.askerId] : [], {
        title: `Respuesta a tu pregunta: ${question.convocatoria.title}`,
        body: `Preguntaste: ${question.text}\n\n${answer}\n\nEs una aclaración, y no cambia las bases ni los plazos.`,
        path: PATHS.questions(convocatoriaId),
        role: 'presentador',
        informal: true,
      });
    });
  }

  /** A question that staff write themselves, such as one that came by phone. */
  add(actor: Actor, convocatoriaId: number, wording: PublishQuestionDto): Promise<void> {
    const { question: text, answer } = wording;
    return this.db.transaction(async (tx) => {
      await lockConvocatoria(tx, actor, convocatoriaId);
      if (
        await tx.existsBy(ConvocatoriaQuestion, {
          convocatoriaId,
          publicQuestion: text,
          publicAnswer: answer,
        })
      )
        return;
      const added = await tx.save(ConvocatoriaQuestion, {
        convocatoriaId,
        text,
        answer,
        askedAt: actor.at,
        answeredAt: actor.at,
      });
      await this.putUp(tx, actor, added, wording);
    });
  }

  publish(
    actor: Actor,
    convocatoriaId: number,
    id: number,
    wording: PublishQuestionDto,
    seen?: Seen,
  ): Promise<void> {
    return this.onQuestion(actor, convocatoriaId, id, async (tx, question) => {
      if (!question.answeredAt)
        throw conflict('invalid_state', 'Responde antes a quien ha preguntado.');
      requireSeen(seen, questionStamp(question), 'La pregunta');
      requireNameless(question, { ...wording });
      await this.putUp(tx, actor, question, wording);
    });
  }

  unpublish(actor: Actor, convocatoriaId: number, id: number, seen?: Seen): Promise<void> {
    return this.onQuestion(actor, convocatoriaId, id, async (tx, question) => {
      if (!question.publishedAt) return;
      requireSeen(seen, questionStamp(question), 'La pregunta');
      await tx.update(ConvocatoriaQuestion, id, UNPUBLISHED);
      await this.audit.record(tx, actor, 'question.unpublish', {
        subjectId: convocatoriaId,
        note: question.publicQuestion,
      });
    });
  }

  /** Teachers may have relied on an earlier wording, so the log keeps each one. */
  private async putUp(
    tx: EntityManager,
    actor: Actor,
    { id, convocatoriaId }: Pick<ConvocatoriaQuestion, 'id' | 'convocatoriaId'>,
    { question, answer }: PublishQuestionDto,
  ): Promise<void> {
    await tx.update(ConvocatoriaQuestion, id, {
      publicQuestion: question,
      publicAnswer: answer,
      publishedAt: actor.at,
    });
    await this.audit.record(tx, actor, 'question.publish', {
      subjectId: convocatoriaId,
      note: question,
      details: { answer },
    });
  }

  private onQuestion(
    actor: Actor,
    convocatoriaId: number,
    id: number,
    command: (tx: EntityManager, question: ConvocatoriaQuestion) => Promise<void>,
  ): Promise<void> {
    return givingWay(this.db, async (tx) => {
      await visibleConvocatoria(tx, actor, convocatoriaId);
      const stored = await tx.findOne(ConvocatoriaQuestion, {
        where: { id, convocatoriaId },
        relations: { asker: { educationalCenter: true }, convocatoria: true },
        lock: { mode: 'for_no_key_update', tables: ['call_question'] },
      });
      const question = found(stored, 'la pregunta');
      if (question.askerId === actor.userId)
        throw forbidden('own_question', 'Tu propia pregunta debe atenderla otra persona.');
      await command(tx, question);
    });
  }
}

/** It catches what is most easily left in: the asker's name, a greeting, their address and their centre. */
function requireNameless({ asker }: ConvocatoriaQuestion, texts: Record<string, string>): void {
  if (!asker) return;
  const { firstName, lastName, email, educationalCenter } = asker;
  const marks = [`${firstName} ${lastName.split(' ')[0]}`, email, educationalCenter?.name ?? email];
  // Alone, a first name counts only with its capital, since many are also words, as «Luz» is.
  const [called = ''] = firstName.split(' ');
  for (const [field, text] of Object.entries(texts))
    if (
      text.split(/\P{L}+/u).includes(called) ||
      marks.some((mark) => folded(text).includes(folded(mark)))
    )
      throw invalidFields({
        [field]:
          'Lo que se publica no puede llevar el nombre, el correo ni el centro de quien pregunta.',
      });
}
