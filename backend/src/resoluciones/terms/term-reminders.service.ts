import { Injectable, type OnModuleInit } from '@nestjs/common';
import { workingDaysLeft } from '#deadlines/terms';
import type { ProjectTerm } from '#model/deadlines/project-term.entity';
import { allTerms, owedTerms } from '#model/deadlines/project-term.scope';
import type { Project } from '#model/proyectos/project.entity';
import { authorIdsOf } from '#model/proyectos/project.scope';
import { dayOf, spelledDay, spelledOut } from '#platform/clock/days';
import { flatMapInTurns } from '#platform/workers/in-turns';
import { awaitingAnswer, awaitingReview } from '#resoluciones/waiting-work';
import { DeadlineJob } from '#work/deadline-job';
import {
  type DeadlineSource,
  type DigestLine,
  DUE_SOON_DAYS,
  type JobContext,
  type Reminder,
} from '#work/deadline-source';
import { calendarIdOf, ProjectTerms } from '#work/project-terms.service';
import { reminderLabel, reminderStage } from '#work/reminder-stage';
import { TERM_WORDS, termNews } from '#work/term-words';

const OVERDUE_HEADINGS = {
  aceptacion: 'lapsedAcceptances',
  justificacion: 'overdueJustifications',
} as const;

function daysLeftIn(term: ProjectTerm, { today, zone, calendarOf }: JobContext): number {
  return workingDaysLeft(today, dayOf(term.deadline, zone), calendarOf(calendarIdOf(term)));
}

function lineOf(heading: DigestLine['heading'], project: Project, ending = ''): DigestLine {
  const text = `N.º ${project.registryNumber}, ${project.title}${ending}`;
  return { heading, text, project, calendarId: calendarIdOf({ project }) };
}

@Injectable()
export class TermReminders implements OnModuleInit, DeadlineSource {
  constructor(
    private readonly job: DeadlineJob,
    private readonly terms: ProjectTerms,
  ) {}

  onModuleInit(): void {
    this.job.add(this);
  }

  async reminders(context: JobContext): Promise<Reminder[]> {
    const { tx, now, zone, calendarOf, daysBefore } = context;
    // Catches a term that was opened at the very moment when a holiday was being added.
    await this.terms.recount(tx, calendarOf);

    return flatMapInTurns(await allTerms(owedTerms(tx)), (term) => {
      const { kind, project, deadline, workingDays, addedDays } = term;
      const { act, owed, advice, afterwards } = TERM_WORDS[kind];
      const end = spelledOut(deadline, zone);
      const reminder = (stage: number | 'lapsed', subject: string, body: string): Reminder => ({
        key: `${kind}:${project.id}:${deadline.toISOString()}:${stage}`,
        userIds: authorIdsOf(project),
        news: termNews(kind, project, subject, body),
      });
      if (now > deadline)
        return reminder(
          'lapsed',
          `Ha terminado el plazo para ${act}`,
          `Terminó el ${end}. ${afterwards}`,
        );

      const stage = reminderStage(daysLeftIn(term, context), daysBefore);
      // In a term that short, the notice itself was that reminder.
      if (!stage || (workingDays > 0 && stage >= workingDays + addedDays)) return [];
      return reminder(
        stage,
        `${reminderLabel(stage, daysBefore)}, ${owed}`,
        `El plazo termina el ${end}. ${advice}`,
      );
    });
  }

  async digest(context: JobContext): Promise<DigestLine[]> {
    const { tx, now, zone } = context;
    const terms = await flatMapInTurns(await allTerms(owedTerms(tx)), (term) => {
      const { kind, project, deadline, deadlineIsProvisional } = term;
      // Most owners have nothing to object, and staff need do nothing about it.
      if (kind === 'alegacion') return [];
      const ending = `: ${TERM_WORDS[kind].act}, ${spelledDay(dayOf(deadline, zone))}`;
      if (now > deadline) return [lineOf(OVERDUE_HEADINGS[kind], project, ending)];
      return [
        ...(daysLeftIn(term, context) <= DUE_SOON_DAYS ? [lineOf('dueSoon', project, ending)] : []),
        ...(deadlineIsProvisional ? [lineOf('calendars', project, ending)] : []),
      ];
    });
    return [
      ...terms,
      ...(await awaitingAnswer(tx).getMany()).map((project) => lineOf('alegaciones', project)),
      ...(await awaitingReview(tx).getMany()).map((project) => lineOf('justifications', project)),
    ];
  }
}
