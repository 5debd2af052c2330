import { Injectable, type OnModuleInit } from '@nestjs/common';
import { workingDaysLeft } from '#deadlines/terms';
import { authorIdsOf } from '#model/proyectos/project.scope';
import { subsanacionIs } from '#model/status-sql';
import { SUBSANACION_RULES } from '#model/subsanaciones/subsanacion-kinds';
import { everyOpenSubsanacion } from '#model/subsanaciones/subsanacion.scope';
import { dayOf, spelledDay, spelledOut } from '#platform/clock/days';
import { ownerNews } from '#subsanaciones/subsanacion-news';
import { DeadlineJob } from '#work/deadline-job';
import {
  type DeadlineSource,
  type DigestLine,
  DUE_SOON_DAYS,
  type JobContext,
  type Reminder,
} from '#work/deadline-source';
import { reminderLabel, reminderStage } from '#work/reminder-stage';
import { TermUpkeep } from './term-upkeep.service.js';

@Injectable()
export class SubsanacionReminders implements OnModuleInit, DeadlineSource {
  constructor(
    private readonly job: DeadlineJob,
    private readonly upkeep: TermUpkeep,
  ) {}

  onModuleInit(): void {
    this.job.add(this);
  }

  async reminders({
    tx,
    now,
    today,
    zone,
    calendarOf,
    daysBefore,
  }: JobContext): Promise<Reminder[]> {
    // Catches a request that was issued at the very moment when a holiday was being added.
    await this.upkeep.recount(tx, calendarOf);

    const pending = await everyOpenSubsanacion(tx).andWhere(subsanacionIs('pendiente')).getMany();
    return pending.flatMap(({ id, kind, project, deadline, workingDays, addedDays }) => {
      const lastDay = dayOf(deadline, zone);
      const reminder = (stage: number | 'lapsed', subject: string, body: string): Reminder => ({
        key: `subsanacion:${id}:${deadline.toISOString()}:${stage}`,
        userIds: authorIdsOf(project),
        news: ownerNews(id, project, subject, body),
      });
      if (now > deadline) {
        return reminder(
          'lapsed',
          'Ha terminado el plazo para subsanar',
          `Terminó el ${spelledOut(deadline, zone)}. Aún puedes responder fuera de plazo, mientras la coordinación no dé ${kind === 'solicitud' ? 'la solicitud por desistida' : 'la subsanación por vencida'}. ${SUBSANACION_RULES[kind].ifUnanswered}`,
        );
      }
      const stage = reminderStage(
        workingDaysLeft(today, lastDay, calendarOf(project.convocatoria.calendarId)),
        daysBefore,
      );
      // In a term that short, the request itself was that reminder.
      if (!stage || stage >= workingDays + addedDays) return [];
      return reminder(
        stage,
        `${reminderLabel(stage, daysBefore)}, tienes una subsanación sin enviar`,
        `El plazo termina el ${spelledOut(deadline, zone)}. Lo guardado no cuenta hasta que lo envíes. ${SUBSANACION_RULES[kind].ifUnanswered}`,
      );
    });
  }

  async digest({ tx, now, today, zone, calendarOf }: JobContext): Promise<DigestLine[]> {
    return (await everyOpenSubsanacion(tx).getMany()).flatMap(
      ({ project, status, deadline, extension, deadlineIsProvisional }) => {
        const { calendarId } = project.convocatoria;
        const lastDay = dayOf(deadline, zone);
        const running = status === 'pendiente' && now <= deadline;
        const headings: (DigestLine['heading'] | false)[] = [
          status === 'respondida' && 'toVerify',
          status === 'pendiente' && !running && 'overdue',
          running &&
            workingDaysLeft(today, lastDay, calendarOf(calendarId)) <= DUE_SOON_DAYS &&
            'dueSoon',
          running && extension?.status === 'solicitada' && 'extensions',
          running && deadlineIsProvisional && 'calendars',
        ];
        const text = `N.º ${project.registryNumber}, ${project.title}${status === 'pendiente' ? `: ${spelledDay(lastDay)}` : ''}`;
        return headings
          .filter((heading) => heading !== false)
          .map((heading) => ({ heading, text, calendarId, project }));
      },
    );
  }
}
