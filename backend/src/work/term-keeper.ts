import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import type { DeadlineDto } from '#deadlines/deadline.dto';
import {
  awaitsOpening,
  DAYS_TO_OPEN,
  type Moved,
  type NotifiedTerm,
} from '#deadlines/notified-term';
import type { AuditAction } from '#model/audit/audit-actions';
import type { Project } from '#model/proyectos/project.entity';
import { authorIdsOf } from '#model/proyectos/project.scope';
import { dayOf, daysBetween, spelledDay, spelledOut } from '#platform/clock/days';
import { readInBatches } from '#platform/database/batches';
import { inTurns } from '#platform/workers/in-turns';
import { type DigestLine, DUE_SOON, isDueSoon, projectLine } from './digest.js';
import { projectNews } from './project-news.js';
import { reminderLabel, reminderStage } from './reminder-stage.js';
import type { MovedTerms } from './terms-extended.event.js';
import type { Moment, Reminder } from './work.js';

export type ProjectsTerm = NotifiedTerm & { project: Project };

export interface TermFacts {
  /** It is stored, in the keys of reminders and to find the term when a change of calendar is undone. */
  key: string;
  /** What its audit entries are about. */
  subjectId: number;
  answeredAt: Date | null;
  /** The page where it is answered. */
  path: string;
  /** What to remember in a reminder, as in «Lo guardado no cuenta hasta que lo envíes». */
  advice: string;
  /** What can still be done once it has ended. */
  afterwards: string;
}

/** One kind of term that a project's authors are given: where it is stored, and how it is worded. */
export interface TermKeeper<Row extends ProjectsTerm = ProjectsTerm> {
  /** Follows «el plazo para», as in «subsanar». */
  act: string;
  /** Follows «Recordatorio,», as in «tienes una subsanación sin enviar». */
  owed: string;
  /** Whether the history and the digest need `act` to tell it from the project's other terms. */
  namesAct: boolean;
  /** Whether staff are told in the digest that it is about to end. */
  isWatched: boolean;
  /** The total under which a general extension reports it. */
  countedAs: keyof MovedTerms;
  audit: { later: AuditAction; earlier: AuditAction };
  /** The terms that may still move, each with its `project` and that project's call. */
  running(db: EntityManager): SelectQueryBuilder<Row>;
  factsOf(row: Row): TermFacts;
  store(tx: EntityManager, row: Row, moved: Moved): Promise<unknown>;
}

export type RunningTerm = ProjectsTerm & TermFacts & { act: string };

export function runningTerm<Row extends ProjectsTerm>(
  keeper: TermKeeper<Row>,
  row: Row,
): RunningTerm {
  return { ...row, ...keeper.factsOf(row), act: keeper.act };
}

export async function* termsOf(
  keeper: TermKeeper,
  db: EntityManager,
  query = keeper.running(db),
): AsyncGenerator<RunningTerm> {
  for await (const row of inTurns(readInBatches(db, query, 'project.id')))
    yield runningTerm(keeper, row);
}

export function countdownOf(term: NotifiedTerm, project: Project, moment: Moment): DeadlineDto {
  return {
    ...moment.countdown(term.deadline, project.convocatoria.calendarId, term.deadlineIsProvisional),
    ...(awaitsOpening(term, moment.today) && { latestPossible: true }),
  };
}

export function dayInDigest(deadline: Date, { zone }: Moment, keeper?: TermKeeper): string {
  return (keeper?.namesAct ? `${keeper.act}, ` : '') + spelledDay(dayOf(deadline, zone));
}

/** The reminders of every term that is still unanswered: before it ends, and once when it has. */
export async function termReminders(
  moment: Moment,
  daysBefore: readonly number[],
): Promise<Reminder[]> {
  const reminders: Reminder[] = [];
  for (const keeper of moment.terms)
    for await (const term of termsOf(keeper, moment.db)) {
      if (term.answeredAt) continue;
      const { key, project, deadline, workingDays, addedDays } = term;
      const remind = (
        stage: number | 'lapsed' | 'unopened',
        subject: string,
        body: string,
      ): number =>
        reminders.push({
          key: `${key}:${deadline.toISOString()}:${stage}`,
          userIds: authorIdsOf(project),
          news: projectNews(project, subject, body, term.path),
        });
      const end = spelledOut(deadline, moment.zone);
      const { expired, daysLeft } = countdownOf(term, project, moment);
      const stage = reminderStage(daysLeft, daysBefore);
      if (awaitsOpening(term, moment.today)) {
        if (daysBetween(moment.today, term.noticeDay) <= DAYS_TO_OPEN / 2)
          remind(
            'unopened',
            'Tienes una notificación sin abrir',
            `Aunque no la abras, el plazo para ${keeper.act} contará desde el día siguiente al ${spelledDay(term.noticeDay)}. Terminará, como muy tarde, el ${end}.`,
          );
      } else if (expired)
        remind(
          'lapsed',
          `Ha terminado el plazo para ${keeper.act}`,
          `Terminó el ${end}. ${term.afterwards}`,
        );
      // In a term as short as the stage, the notice that opened it was that reminder.
      else if (stage && (workingDays === 0 || stage < workingDays + addedDays))
        remind(
          stage,
          `${reminderLabel(stage, daysBefore)}, ${keeper.owed}`,
          `El plazo termina el ${end}. ${term.advice}`,
        );
    }
  return reminders;
}

export async function termsDueSoon(moment: Moment): Promise<DigestLine[]> {
  const lines: DigestLine[] = [];
  for (const keeper of moment.terms.filter(({ isWatched }) => isWatched))
    for await (const { project, deadline, answeredAt } of termsOf(keeper, moment.db))
      if (
        !answeredAt &&
        isDueSoon(dayOf(deadline, moment.zone), project.convocatoria.calendarId, moment)
      )
        lines.push(projectLine(DUE_SOON, project, dayInDigest(deadline, moment, keeper)));
  return lines;
}
