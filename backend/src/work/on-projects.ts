import type { EntityManager, ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { Project } from '#model/proyectos/project.entity';
import { HAS_STAKE, isAuthorSql } from '#model/proyectos/project.scope';
import { type Actor, isStaff } from '#platform/access/actor';
import { BATCH, manyInBatches } from '#platform/database/batches';
import { mayFind, readAnyhow } from '#platform/database/fast-reads';
import { mapInTurns } from '#platform/workers/in-turns';
import { type Heading, projectLine } from './digest.js';
import { titleOf } from './project-news.js';
import { dayInDigest } from './term-keeper.js';
import type { Moment, Owed, Reminder, Wording, Work } from './work.js';

/** Says which of the things that are owed are this actor's, in SQL with the parameter `actorId`. */
export type Debtor = (actor: Actor) => string;

export const NOBODY = 'FALSE';

export const AUTHORS: Debtor = isAuthorSql;

/** Staff are never asked to decide on a project in which they have a stake. */
export const STAFF: Debtor = (actor) => (isStaff(actor) ? `NOT ${HAS_STAKE}` : NOBODY);

type OnProject = Project | { project: Project };

export interface Declared<Row extends OnProject> extends Wording, Pick<Work, 'term' | 'digest'> {
  /** All that anybody owes now, each row with its `project` and that project's `convocatoria`. */
  owed(this: void, moment: Moment): SelectQueryBuilder<Row>;
  owedBy: Debtor;
  /** By default a task is about its project, names the call and has no deadline. */
  describe?(row: Row, moment: Moment): Partial<Owed>;
  /** With this, a call's rows make one task, whose detail it words. */
  counted?(rows: number): string;
  /** With this, every row is a line of the staff's digest. */
  heading?: Heading;
  /** For a deadline that is a day of the call. A `term` needs none. */
  remind?(rows: Row[], moment: Moment, daysBefore: readonly number[]): Reminder[];
}

export interface ProjectWork<Row extends OnProject> extends Work, Pick<Declared<Row>, 'owed'> {
  /** How many rows this actor owes, for a figure that must agree with their tasks. */
  count(this: void, moment: Moment, actor: Actor): Promise<number>;
}

/** Joins what every kind of work reads of a project's call. */
export function withConvocatoria<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
): SelectQueryBuilder<Row> {
  return query
    .innerJoin('project.convocatoria', 'convocatoria')
    .addSelect(['convocatoria.id', 'convocatoria.title', 'convocatoria.calendarId']);
}

export function projectsWhere(
  db: EntityManager,
  ...conditions: string[]
): SelectQueryBuilder<Project> {
  return withConvocatoria(db.createQueryBuilder(Project, 'project'))
    .where(conditions.map((condition) => `( ${condition} )`).join(' AND '))
    .orderBy('project.id');
}

/** Derives a kind of work's tasks, count, reminders and digest lines from its one query. */
export function onProjects<Row extends OnProject>(declared: Declared<Row>): ProjectWork<Row> {
  const { owed, owedBy, heading } = declared;
  const owedByActor = (moment: Moment, actor: Actor): SelectQueryBuilder<Row> =>
    owed(moment).andWhere(`( ${owedBy(actor)} )`, { actorId: actor.userId });
  const projectOf = (row: OnProject): Project => ('project' in row ? row.project : row);
  const taskOf = (row: Row, moment: Moment): Owed => {
    const project = projectOf(row);
    const usual = {
      subjectId: project.id,
      convocatoriaId: project.convocatoria.id,
      title: titleOf(project),
      detail: project.convocatoria.title,
    };
    return { ...usual, ...declared.describe?.(row, moment) };
  };

  return {
    ...declared,
    count: (moment, actor) => owedByActor(moment, actor).getCount(),
    async tasksOf(moment, actor) {
      if (owedBy(actor) === NOBODY) return [];
      const query = owedByActor(moment, actor);
      // Most kinds have nothing for the actor, which is far cheaper to ask than for the rows.
      if (!(await mayFind(moment.db, query))) return [];
      if (!declared.counted) {
        const rows = await readAnyhow(moment.db, query, () => rowsOf(query));
        return mapInTurns(rows, (row) => taskOf(row, moment));
      }
      return (await countsByConvocatoria(query)).map(({ rows, ...convocatoria }) => ({
        ...convocatoria,
        convocatoriaId: convocatoria.subjectId,
        detail: declared.counted?.(rows) ?? '',
      }));
    },
    reminders: async (moment, daysBefore) =>
      declared.remind?.(await rowsOf(owed(moment)), moment, daysBefore) ?? [],
    ...(heading && {
      digest: async (moment) =>
        mapInTurns(await rowsOf(owed(moment)), (row) => {
          const { deadline } = taskOf(row, moment);
          const ending = deadline && dayInDigest(deadline.at, moment, declared.term);
          return projectLine(heading, projectOf(row), ending);
        }),
    }),
  };
}

/** There are nearly always few rows, and then one query reads them. */
async function rowsOf<Row extends ObjectLiteral>(query: SelectQueryBuilder<Row>): Promise<Row[]> {
  const { raw, entities } = await query.clone().limit(BATCH).getRawAndEntities();
  return raw.length < BATCH ? entities : manyInBatches(query);
}

function countsByConvocatoria(
  query: SelectQueryBuilder<ObjectLiteral>,
): Promise<{ subjectId: number; title: string; rows: number }[]> {
  return query
    .select(['convocatoria.id AS "subjectId"', 'convocatoria.title AS title', 'count(*) AS rows'])
    .groupBy('convocatoria.id')
    .orderBy('convocatoria.closesAt', 'DESC')
    .addOrderBy('convocatoria.id', 'DESC')
    .getRawMany();
}
