import { Injectable, type OnModuleInit } from '@nestjs/common';
import { IsNull, LessThanOrEqual, MoreThanOrEqual } from 'typeorm';
import { workingDaysLeft } from '#deadlines/terms';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { Project } from '#model/proyectos/project.entity';
import { authorIdsOf, withProjectNames } from '#model/proyectos/project.scope';
import { convocatoriaIs, projectIs } from '#model/status-sql';
import {
  addDays,
  dayOf,
  daysBetween,
  endOfDay,
  spelledDay,
  spelledOut,
} from '#platform/clock/days';
import { PATHS } from '#platform/paths';
import { DeadlineJob } from '#work/deadline-job';
import {
  type DeadlineSource,
  type DigestLine,
  DUE_SOON_DAYS,
  type JobContext,
  type Reminder,
} from '#work/deadline-source';
import { reminderLabel, reminderStage } from '#work/reminder-stage';
import { projectNews } from './project-news.js';

/** Whoever has just started a draft needs no reminder of it. */
const GRACE_MS = 3_600_000;

/** Before a call closes, tells those whose draft is still unsent. These days are calendar days. */
@Injectable()
export class DraftReminders implements OnModuleInit, DeadlineSource {
  constructor(private readonly job: DeadlineJob) {}

  onModuleInit(): void {
    this.job.add(this);
  }

  async reminders({ tx, now, today, zone, daysBefore }: JobContext): Promise<Reminder[]> {
    const drafts = await withProjectNames(tx.createQueryBuilder(Project, 'project'))
      .where(
        `${projectIs('borrador')} AND ${convocatoriaIs('publicada')} AND project.createdAt <= :settled`,
        { settled: new Date(now.getTime() - GRACE_MS) },
      )
      .andWhere('convocatoria.closesAt <= :horizon', {
        horizon: endOfDay(addDays(today, Math.max(...daysBefore)), zone),
      })
      .andWhere(
        `((convocatoria.closesAt >= :now AND convocatoria.plannedCloseOn IS NULL) OR EXISTS (SELECT FROM late_applicant WHERE convocatoria_id = convocatoria.id AND user_id = project.ownerId AND until >= :now ))`,
        { now },
      )
      .getMany();

    return drafts.flatMap((project) => {
      const { id, convocatoria, lateUntil, filedById, progress } = project;
      const closesAt = new Date(Math.max(Number(convocatoria.closesAt), Number(lateUntil)));
      const lastDay = dayOf(closesAt, zone);
      const stage = reminderStage(daysBetween(today, lastDay), daysBefore);
      if (!stage) return [];
      const body = `Está redactado al ${progress} %, y no participa en «${convocatoria.title}» hasta que se presente. El plazo termina el ${spelledOut(closesAt, zone)}.`;
      return {
        key: `draft:${id}:${lastDay}:${stage}`,
        userIds: [...authorIdsOf(project), ...(filedById ? [filedById] : [])],
        news: {
          ...projectNews(
            project,
            `${reminderLabel(stage, daysBefore)}, tu borrador sigue sin presentar`,
            body,
          ),
          path: PATHS.editProject(id),
        },
      };
    });
  }

  async digest({ tx, now, today, zone, calendarOf }: JobContext): Promise<DigestLine[]> {
    const open = await tx.findBy(Convocatoria, {
      stage: 'publicada',
      opensAt: LessThanOrEqual(now),
      closesAt: MoreThanOrEqual(now),
      plannedCloseOn: IsNull(),
    });
    return open.flatMap(({ title, calendarId, closesAt }) => {
      const lastDay = dayOf(closesAt as Date, zone);
      if (workingDaysLeft(today, lastDay, calendarOf(calendarId)) > DUE_SOON_DAYS) return [];
      return {
        heading: 'dueSoon',
        calendarId,
        text: `Presentación en «${title}»: ${spelledDay(lastDay)}`,
      };
    });
  }
}
