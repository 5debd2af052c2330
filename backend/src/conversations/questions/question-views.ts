import { EntityManager, IsNull, Not } from 'typeorm';
import { ConvocatoriaQuestion } from '#model/conversations/question.entity';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { asPerson } from '#model/users/user.entity';
import { type Actor, may } from '#platform/access/actor';
import { conflict } from '#platform/http/api-error';
import { offeredIf, type Refusal } from '#platform/lifecycle/lifecycle';
import { stampOf } from '#platform/saves/seen';
import { PublishedQuestionDto, QuestionsDto } from './question.dto.js';

function publishedPart({
  id,
  publicQuestion,
  publicAnswer,
  publishedAt,
}: ConvocatoriaQuestion): PublishedQuestionDto | null {
  return (
    publishedAt && { id, question: publicQuestion ?? '', answer: publicAnswer ?? '', publishedAt }
  );
}

export function questionStamp({ id, publicQuestion, publicAnswer }: ConvocatoriaQuestion): string {
  return stampOf([id, publicQuestion, publicAnswer]);
}

/** All that the public side and Gara know of a call's questions. */
export async function publishedQuestions(
  db: EntityManager,
  convocatoriaId: number,
): Promise<PublishedQuestionDto[]> {
  const questions = await db.find(ConvocatoriaQuestion, {
    where: { convocatoriaId, publishedAt: Not(IsNull()) },
    order: { id: 'ASC' },
  });
  return questions.flatMap((question) => publishedPart(question) ?? []);
}

export function unlessTakingQuestions({ stage }: Convocatoria): Refusal {
  if (stage === 'borrador')
    return conflict('invalid_state', 'La convocatoria aún no está publicada.');
  return stage === 'archivada' || stage === 'anulada'
    ? conflict('invalid_state', `La convocatoria está ${stage}, y ya no admite preguntas.`)
    : undefined;
}

export async function questionsOf(
  db: EntityManager,
  actor: Actor,
  convocatoriaId: number,
): Promise<QuestionsDto> {
  const convocatoria = await visibleConvocatoria(db, actor, convocatoriaId);
  const manages = may(actor, 'conversations.manage');
  const questions = await db.find(ConvocatoriaQuestion, {
    where: { convocatoriaId, ...(!manages && { askerId: actor.userId }) },
    relations: { asker: true },
    order: { answeredAt: { direction: 'DESC', nulls: 'FIRST' }, id: 'ASC' },
  });
  return {
    published: await publishedQuestions(db, convocatoriaId),
    items: questions.map((question) => {
      const { id, asker, text, askedAt, answer, answeredAt } = question;
      return {
        ...{ id, text, askedAt, answer, answeredAt },
        asker: asker && asPerson(asker),
        published: publishedPart(question),
        manageable: manages && question.askerId !== actor.userId,
        stamp: questionStamp(question),
      };
    }),
    total: questions.length,
    ask: offeredIf(may(actor, 'questions.ask'), unlessTakingQuestions(convocatoria)),
    publish: offeredIf(manages),
  };
}
