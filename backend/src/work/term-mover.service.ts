import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import type { CalendarBook } from '#deadlines/calendars';
import { awaitsOpening, type Moved, recounted } from '#deadlines/notified-term';
import { lockProject } from '#model/proyectos/project-case';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { spelledOut } from '#platform/clock/days';
import { projectNews } from './project-news.js';
import { Steps } from './step.js';
import {
  type ProjectsTerm,
  type RunningTerm,
  runningTerm,
  type TermKeeper,
  termsOf,
} from './term-keeper.js';
import type { MovedTerms } from './terms-extended.event.js';

const NEW_HOLIDAY = 'Hay un festivo nuevo en el calendario de la convocatoria.';

/** Says where a term moves to and why, or nothing if it stays as it is. */
export type TermRule = (term: RunningTerm) => (Moved & { reason: string }) | undefined;

export interface TermMove {
  term: RunningTerm;
  deadline: Date;
  countedAs: keyof MovedTerms;
}

/** Moves the running terms of every step by one rule, for a holiday or an outage alike. */
@Injectable()
export class TermMover {
  constructor(
    private readonly steps: Steps,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  /** Counts answered terms again too: a holiday declared afterwards can put a late answer in time. */
  recounting(calendarOf: CalendarBook): TermRule {
    return (term) => {
      // A term that was set as a date does not depend on holidays.
      if (term.workingDays === 0) return undefined;
      const calendar = calendarOf(term.project.convocatoria.calendarId);
      return { ...recounted(term, calendar, this.clock.zone), reason: NEW_HOLIDAY };
    };
  }

  /** Says what `move` would do. It takes no lock and writes nothing. */
  async foresee(db: EntityManager, rule: TermRule): Promise<TermMove[]> {
    const moves: TermMove[] = [];
    for (const keeper of this.steps.terms)
      for await (const term of termsOf(keeper, db)) {
        const { deadline } = rule(term) ?? term;
        if (Number(deadline) !== Number(term.deadline))
          moves.push({ term, deadline, countedAs: keeper.countedAs });
      }
    return moves;
  }

  /** Returns the terms whose deadline changed. */
  async move(tx: EntityManager, actor: Actor | null, rule: TermRule): Promise<TermMove[]> {
    const moves: TermMove[] = [];
    for (const keeper of this.steps.terms)
      for await (const seen of termsOf(keeper, tx)) {
        if (!changeOf(seen, rule)) continue;
        // It may have been answered or extended since it was read, so it is read again under the lock.
        await lockProject(tx, seen.project);
        const rows = await keeper
          .running(tx)
          .andWhere('project.id = :id', { id: seen.project.id })
          .getMany();
        const term = rows
          .map((row) => runningTerm(keeper, row))
          .find(({ key }) => key === seen.key);
        const change = term && changeOf(term, rule);
        if (!change) continue;
        const { addedDays, deadline, deadlineIsProvisional, reason } = change;
        await keeper.store(tx, term, { addedDays, deadline, deadlineIsProvisional });
        if (Number(deadline) === Number(term.deadline)) continue;
        await this.announce(
          tx,
          actor,
          keeper,
          { ...term, deadline },
          reason,
          deadline > term.deadline,
        );
        moves.push({ term, deadline, countedAs: keeper.countedAs });
      }
    return moves;
  }

  /** Records a term's new deadline and, unless they have answered, tells the project's authors. */
  async announce<Row extends ProjectsTerm>(
    tx: EntityManager,
    actor: Actor | null,
    keeper: TermKeeper<Row>,
    row: Row,
    reason: string,
    isLater = true,
  ): Promise<void> {
    const term = runningTerm(keeper, row);
    const { act, subjectId, project, deadline } = term;
    const at = actor?.at ?? this.clock.now();
    const atTheLatest = awaitsOpening(term, this.clock.dayOf(at)) ? ', como muy tarde,' : '';
    const note = `${keeper.namesAct ? `El plazo para ${act}` : 'Ahora'} termina${atTheLatest} el ${spelledOut(deadline, this.clock.zone)}. ${reason}`;
    const action = isLater ? keeper.audit.later : keeper.audit.earlier;
    await this.audit.record(tx, actor, action, { subjectId, projectId: project.id, note });
    if (term.answeredAt) return;
    const subject = `Tu plazo para ${act} ${isLater ? 'se amplía' : 'termina antes'}`;
    await this.notices.toAuthors(tx, { at }, projectNews(project, subject, note, term.path));
  }
}

function changeOf(term: RunningTerm, rule: TermRule): ReturnType<TermRule> {
  const moved = rule(term);
  const isSame =
    Number(moved?.deadline) === Number(term.deadline) &&
    moved?.deadlineIsProvisional === term.deadlineIsProvisional;
  return isSame ? undefined : moved;
}
