import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { workingDaysLeft } from '#deadlines/terms';
import { UNRESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import { UNSENT_EVALUATION_STATUSES } from '#model/evaluations/evaluation.lifecycle';
import { projectIs } from '#model/status-sql';
import { type Day, endOfDay, spelledDay, spelledOut } from '#platform/clock/days';
import { groupedBy } from '#platform/grouped';
import { PATHS } from '#platform/paths';
import { counted } from '#platform/text/spanish';
import { DeadlineJob } from '#work/deadline-job';
import {
  type DeadlineSource,
  type DigestLine,
  DUE_SOON_DAYS,
  type JobContext,
  type Reminder,
} from '#work/deadline-source';
import { reminderLabel, reminderStage } from '#work/reminder-stage';
import { admittedIn, type Seat, standingsOf } from './standing.js';

@Injectable()
export class EvaluationReminders implements OnModuleInit, DeadlineSource {
  constructor(private readonly job: DeadlineJob) {}

  onModuleInit(): void {
    this.job.add(this);
  }

  /** One for each evaluator and call, however many readings they owe. */
  async reminders({ tx, today, zone, calendarOf, daysBefore }: JobContext): Promise<Reminder[]> {
    const owed = groupedBy(
      await unsentWithDueDay(tx),
      ({ project, evaluatorId }) => `${project.convocatoriaId}:${evaluatorId}`,
    );

    return [...owed].flatMap(([key, seats]) => {
      const {
        evaluatorId,
        project: { convocatoria },
      } = seats[0] as Evaluation;
      const lastDay = convocatoria.evaluationsDueOn as Day;
      const stage =
        today <= lastDay &&
        reminderStage(
          workingDaysLeft(today, lastDay, calendarOf(convocatoria.calendarId)),
          daysBefore,
        );
      if (!stage) return [];
      return {
        key: `evaluations:${key}:${lastDay}:${stage}`,
        userIds: [evaluatorId],
        news: {
          title: `${reminderLabel(stage, daysBefore)}, tienes evaluaciones sin enviar: ${convocatoria.title}`,
          body: `Tienes ${counted(seats.length, 'evaluación', 'evaluaciones')} por enviar antes del ${spelledOut(endOfDay(lastDay, zone), zone)}.`,
          path: PATHS.evaluations,
          role: 'evaluador',
        },
      };
    });
  }

  /** It names no evaluator, since an administrador with a stake may read the mail queue. */
  async digest({ tx, today, calendarOf }: JobContext): Promise<DigestLine[]> {
    const seats = await unsentWithDueDay(tx);
    const projects = new Map(seats.map(({ project }) => [project.id, project]));
    const convocatorias = new Map(
      seats.map(({ project }) => [project.convocatoriaId, project.convocatoria]),
    );

    const late = [...projects.values()]
      .filter(({ convocatoria }) => today > (convocatoria.evaluationsDueOn as Day))
      .map((project): DigestLine => {
        const missing = seats.filter(({ projectId }) => projectId === project.id).length;
        return {
          heading: 'lateEvaluations',
          project,
          calendarId: project.convocatoria.calendarId,
          text: `${project.title}: ${missing} sin enviar`,
        };
      });
    const soon = [...convocatorias.values()].flatMap(
      ({ title, calendarId, evaluationsDueOn }): DigestLine[] => {
        const lastDay = evaluationsDueOn as Day;
        if (
          today > lastDay ||
          workingDaysLeft(today, lastDay, calendarOf(calendarId)) > DUE_SOON_DAYS
        )
          return [];
        return [
          {
            heading: 'dueSoon',
            calendarId,
            text: `Evaluaciones de «${title}»: ${spelledDay(lastDay)}`,
          },
        ];
      },
    );
    const thirds = (await standingsOf(tx, await admittedIn(tx)))
      .filter(({ thirdDue, unsentThird }) => thirdDue || unsentThird)
      .map(({ project, unsentThird }): DigestLine => ({
        heading: 'thirdReadings',
        project,
        calendarId: project.convocatoria.calendarId,
        text: `${project.title}: ${thirdInWords(unsentThird)}`,
      }));
    return [...late, ...soon, ...thirds];
  }
}

function thirdInWords(seat: Seat | undefined): string {
  if (!seat) return 'sin asignar';
  return seat.publishedAt ? 'sin enviar' : 'propuesta, sin publicar';
}

function unsentWithDueDay(tx: EntityManager): Promise<Evaluation[]> {
  return tx
    .createQueryBuilder(Evaluation, 'evaluation')
    .select(['evaluation.id', 'evaluation.projectId', 'evaluation.evaluatorId'])
    .innerJoinAndSelect('evaluation.project', 'project')
    .innerJoin('project.convocatoria', 'convocatoria')
    .addSelect([
      'convocatoria.id',
      'convocatoria.title',
      'convocatoria.calendarId',
      'convocatoria.evaluationsDueOn',
    ])
    .where('evaluation.status = ANY(:unsent) AND evaluation.publishedAt IS NOT NULL', {
      unsent: UNSENT_EVALUATION_STATUSES,
    })
    .andWhere(
      `${projectIs('admitido')} AND convocatoria.stage = ANY(:unresolved) AND convocatoria.evaluationsDueOn IS NOT NULL`,
      { unresolved: UNRESOLVED_STAGES },
    )
    .orderBy('evaluation.id')
    .getMany();
}
