import { EntityManager, type SelectQueryBuilder } from 'typeorm';
import { AwaitedAnswer, type Side } from '#model/conversations/message.entity';
import { OWNS_OR_COAUTHORS } from '#model/proyectos/project.scope';
import { may } from '#platform/access/actor';
import { spelledOut } from '#platform/clock/days';
import { PATHS } from '#platform/paths';
import { counted } from '#platform/text/spanish';
import { AUTHORS, onProjects, STAFF, withConvocatoria } from '#work/on-projects';
import type { Step } from '#work/step';
import type { Moment, Owed } from '#work/work';

const awaiting =
  (side: Side) =>
  ({ db }: Moment): SelectQueryBuilder<AwaitedAnswer> =>
    withConvocatoria(
      db
        .createQueryBuilder(AwaitedAnswer, 'awaited')
        .innerJoinAndSelect('awaited.project', 'project'),
    )
      .where('awaited.side = :side', { side })
      .orderBy('awaited.since')
      .addOrderBy('project.id');

const IN_THREAD = {
  action: 'Responder',
  path: (id: number): string => PATHS.project(id, 'mensajes'),
  describe: ({ project, since }: AwaitedAnswer, { zone }: Moment): Partial<Owed> => ({
    detail: `${project.convocatoria.title}. Espera desde el ${spelledOut(since, zone)}.`,
  }),
};

/** By call. Nobody answers their own question, so those of `answererId` are left out. */
function unanswered(
  db: EntityManager,
  answererId = 0,
): Promise<{ subjectId: number; title: string; calendarId: number; questions: number }[]> {
  return db.query(
    `SELECT convocatoria.id AS "subjectId", convocatoria.title, convocatoria.calendar_id AS "calendarId", count(*) AS questions
     FROM call_question question JOIN convocatoria ON convocatoria.id = question.convocatoria_id
     WHERE question.answered_at IS NULL AND question.asker_id <> $1
     GROUP BY convocatoria.id ORDER BY min(question.id)`,
    [answererId],
  );
}

export const CONVERSATION_WORK = {
  answer_authors: onProjects({
    ...IN_THREAD,
    label: 'Mensaje sin responder',
    owed: awaiting('staff'),
    owedBy: STAFF,
    heading: { title: 'Mensajes sin responder' },
  }),
  answer_staff: onProjects({
    ...IN_THREAD,
    label: 'Mensaje de la coordinación',
    owed: awaiting('authors'),
    // Whoever files a draft for somebody else writes on the staff's side.
    owedBy: (actor) => `${AUTHORS(actor)} AND ( ${OWNS_OR_COAUTHORS} )`,
  }),
  answer_questions: {
    label: 'Preguntas',
    action: 'Responder',
    path: PATHS.questions,
    tasksOf: async ({ db }, actor) =>
      may(actor, 'conversations.manage')
        ? (await unanswered(db, actor.userId)).map(({ subjectId, title, questions }) => ({
            subjectId,
            convocatoriaId: subjectId,
            title,
            detail: `${counted(questions, 'pregunta', 'preguntas')} sin responder.`,
          }))
        : [],
    digest: async ({ db }) =>
      (await unanswered(db)).map(({ title, calendarId, questions }) => ({
        heading: { title: 'Preguntas sin responder' },
        text: `${title}: ${counted(questions, 'pregunta', 'preguntas')}`,
        calendarId,
      })),
  },
} satisfies Step['work'];
