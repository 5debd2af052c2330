import type { Type } from '@nestjs/common';
import type { EntityManager, ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { loadCalendars } from '#deadlines/calendars';
import type { DeadlinesService } from '#deadlines/deadlines.service';
import type { ExpedientePart } from '#files/expediente-archive';
import type { VerifiedDocumentDto } from '#files/verified-document.dto';
import type { Actor } from '#platform/access/actor';
import type { Role } from '#platform/access/roles';
import type { Clock } from '#platform/clock/clock';
import type { Config } from '#platform/config/config';
import type { ExportColumn } from '#platform/tables/column-choice';
import type { TermKeeper } from './term-keeper.js';
import type { Moment, Work } from './work.js';

/** A number at the top of the dashboard of some roles. */
export interface Figure {
  key: string;
  label: string;
  roles: readonly Role[];
  /** It is a count unless this says otherwise. */
  unit?: 'cents';
  value(moment: Moment, actor: Actor): Promise<number>;
}

/** A bar of the report «¿Dónde están esperando?». A project counts in the first stage that finds it. */
export interface Stage {
  label: string;
  /** The page that lists its projects. */
  path: string;
  /** Queries with the alias `project`, such as the `owed` of the work that they wait for. */
  waiting: ((moment: Moment) => SelectQueryBuilder<ObjectLiteral>)[];
  /** It is looked at before the others, since it can hold a project up at any point. */
  interrupts?: true;
}

/** A chart of Informes that only staff get. It is left out while it has no rows. */
export interface StepChart {
  key: 'payments' | 'indicators';
  title: string;
  method: string;
  subject: string;
  measures: { key: string; label: string; unit: 'count' | 'cents' }[];
  /** The keys of the measures to draw. With none, it is only a table. */
  drawn: string[];
  rows(
    db: EntityManager,
    projectIds: readonly number[],
  ): Promise<{ label: string; values: Record<string, number> }[]>;
}

/** Every column that a list's export can have. */
export type ExportColumns = (
  zone: string,
  asked: { db: EntityManager; actor: Actor; convocatoriaId?: number; projectTypeId?: number },
) => ExportColumn<never>[] | Promise<ExportColumn<never>[]>;

export type FoundDocument = VerifiedDocumentDto & { convocatoriaId: number };

/** Finds one kind of document by the verification code that is printed on it. */
export type DocumentLookup = (
  db: EntityManager,
  verificationCode: string,
) => Promise<FoundDocument | null>;

/** All that a step adds to the pages that every step shares. `procedure/steps.ts` lists them. */
export interface Step {
  module: Type;
  /** Each key is a task's `kind` in the API, so a released one never changes. */
  work: Record<string, Work>;
  figures: Figure[];
  stages: Stage[];
  charts?: StepChart[];
  /** Each key is a `list` of `GET /api/exports/columns`. */
  exports: Record<string, ExportColumns>;
  /** A provider of its module, which writes its part of a call's ZIP. */
  expediente: Type<ExpedientePart> | null;
  documents: DocumentLookup[];
}

/** The steps in the procedure's order, for the modules that come before them and cannot import them. */
export class Steps {
  readonly work: [kind: string, work: Work][];
  readonly terms: TermKeeper[];

  constructor(
    readonly all: readonly Step[],
    private readonly deadlines: DeadlinesService,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {
    this.work = all.flatMap(({ work }) => Object.entries(work));
    this.terms = [...new Set(this.work.flatMap(([, { term }]) => term ?? []))];
  }

  async at(db: EntityManager, now: Date): Promise<Moment> {
    const calendarOf = await loadCalendars(db);
    return {
      ...{ db, now, calendarOf },
      config: this.config,
      wallNow: this.clock.wallNow(),
      today: this.clock.dayOf(now),
      zone: this.clock.zone,
      terms: this.terms,
      countdown: (at, calendarId, provisional) =>
        this.deadlines.describe(
          at,
          now,
          calendarId ? calendarOf(calendarId) : undefined,
          provisional,
        ),
    };
  }
}
