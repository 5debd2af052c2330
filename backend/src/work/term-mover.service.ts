import { Injectable } from '@nestjs/common';
import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import type { CalendarBook } from '#deadlines/calendars';
import { type Moved, type NotifiedTerm, recounted } from '#deadlines/notified-term';
import { lockProject } from '#model/proyectos/project-case';
import type { Project } from '#model/proyectos/project.entity';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { readInBatches } from '#platform/database/batches';
import { inTurns } from '#platform/workers/in-turns';

const NEW_HOLIDAY = 'Hay un festivo nuevo en el calendario de la convocatoria.';

export type ProjectsTerm = NotifiedTerm & { project: Project };

export interface TermIdentity {
  /** It is stored, to find the term again when a change of calendar is undone. */
  key: string;
  /** Follows «el plazo para». */
  act: string;
  answeredAt: Date | null;
}

export type RunningTerm = ProjectsTerm & TermIdentity;

/** What a step of the procedure registers, so that holidays and outages move its terms. */
export interface TermKeeper<Row extends ProjectsTerm = ProjectsTerm> {
  /** Those that may still move, each with its `project` and that project's call. */
  running(db: EntityManager): SelectQueryBuilder<Row>;
  identify(row: Row): TermIdentity;
  store(tx: EntityManager, row: Row, moved: Moved): Promise<unknown>;
  /** Records that the row's deadline is now `deadline`, and tells whoever has to act by then. */
  announceMove(
    tx: EntityManager,
    actor: Actor | null,
    row: Row,
    news: { deadline: Date; reason: string },
  ): Promise<void>;
}

/** Answers with nothing for a term that stays as it is. */
export type TermRule = (term: RunningTerm) => (Moved & { reason: string }) | undefined;

export interface TermMove {
  term: RunningTerm;
  deadline: Date;
}

/** Moves the running terms of every step by one rule, or says which that rule would move. */
@Injectable()
export class TermMover {
  private readonly keepers: TermKeeper[] = [];

  constructor(private readonly clock: Clock) {}

  add<Row extends ProjectsTerm>(keeper: TermKeeper<Row>): void {
    this.keepers.push(keeper);
  }

  /** Answered terms too: a holiday declared afterwards can put a late answer in time. */
  recounting(calendarOf: CalendarBook): TermRule {
    return (term) => {
      // It was set as a date.
      if (term.workingDays === 0) return undefined;
      const calendar = calendarOf(term.project.convocatoria.calendarId);
      return { ...recounted(term, calendar, this.clock.zone), reason: NEW_HOLIDAY };
    };
  }

  /** It takes no lock and writes nothing. */
  async foresee(db: EntityManager, rule: TermRule): Promise<TermMove[]> {
    const moves: TermMove[] = [];
    for (const keeper of this.keepers) {
      for await (const { term, moved } of affected(db, keeper, rule)) {
        if (Number(moved.deadline) !== Number(term.deadline))
          moves.push({ term, deadline: moved.deadline });
      }
    }
    return moves;
  }

  /** Moves the terms of one keeper, or of them all. Returns those whose deadline changed. */
  async move<Row extends ProjectsTerm>(
    tx: EntityManager,
    actor: Actor | null,
    rule: TermRule,
    only?: TermKeeper<Row>,
  ): Promise<TermMove[]> {
    const moves: TermMove[] = [];
    for (const keeper of only ? [only] : this.keepers)
      moves.push(...(await moveKept(tx, actor, keeper, rule)));
    return moves;
  }
}

async function moveKept(
  tx: EntityManager,
  actor: Actor | null,
  keeper: TermKeeper,
  rule: TermRule,
): Promise<TermMove[]> {
  const moves: TermMove[] = [];
  for await (const { term: seen } of affected(tx, keeper, rule)) {
    await lockProject(tx, seen.project);
    const rows = await keeper
      .running(tx)
      .andWhere('project.id = :id', { id: seen.project.id })
      .getMany();
    const row = rows.find((candidate) => keeper.identify(candidate).key === seen.key);
    const change = row && changeOf(keeper, row, rule);
    if (!change) continue;
    const { addedDays, deadline, deadlineIsProvisional, reason } = change.moved;
    await keeper.store(tx, row, { addedDays, deadline, deadlineIsProvisional });
    if (Number(deadline) === Number(row.deadline)) continue;
    await keeper.announceMove(tx, actor, row, { deadline, reason });
    moves.push({ term: change.term, deadline });
  }
  return moves;
}

interface Change {
  term: RunningTerm;
  moved: NonNullable<ReturnType<TermRule>>;
}

async function* affected(
  db: EntityManager,
  keeper: TermKeeper,
  rule: TermRule,
): AsyncGenerator<Change> {
  for await (const row of inTurns(readInBatches(db, keeper.running(db), 'project.id'))) {
    const change = changeOf(keeper, row, rule);
    if (change) yield change;
  }
}

function changeOf(keeper: TermKeeper, row: ProjectsTerm, rule: TermRule): Change | undefined {
  const term = { ...row, ...keeper.identify(row) };
  const moved = rule(term);
  const differs =
    moved &&
    (Number(moved.deadline) !== Number(row.deadline) ||
      moved.deadlineIsProvisional !== row.deadlineIsProvisional);
  return differs ? { term, moved } : undefined;
}
