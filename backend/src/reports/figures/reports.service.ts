import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { convocatoriaAndDay } from '#model/convocatorias/convocatoria-and-day';
import { meritsOf, meritsTotal, projectsWithMerits } from '#model/merits/project-merits';
import { readSettings } from '#model/settings/settings';
import { projectIs } from '#model/status-sql';
import { type Actor, isStaff } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { manyInBatches } from '#platform/database/batches';
import { found } from '#platform/http/api-error';
import type { TableColumn, TableContent } from '#platform/tables/table-columns';
import { Steps } from '#work/step';
import {
  type Chart,
  LIVE_CHARTS,
  moneyHeading,
  PUBLISHED_CHARTS,
  TOTALS,
  TOTALS_SQL,
} from './charts.js';
import { LIVE_FACTS, PUBLISHED_FACTS } from './facts.js';
import { type ReportedConvocatoria, reportedConvocatorias } from './report-scope.js';
import {
  ChartDto,
  type ChartExportDto,
  type ChartKey,
  type ChartRowDto,
  type MeasureDto,
  type ReportChoicesDto,
  type ReportDto,
  type ReportQueryDto,
} from './report.dto.js';
import { projectsByStage } from './stages.js';

type Values = ChartRowDto['values'];

interface Figures {
  charts: Partial<Record<ChartKey, (Values & { label: string; path?: string })[] | null>>;
  totals: Values;
  previous: Values;
  includesProposals: boolean;
  /** The filtered projects, for the charts that the steps bring. */
  projectIds: number[];
  choices: Omit<ReportChoicesDto, 'calls'>;
}

const FILE_NAMES: Record<Exclude<ChartKey, 'islands'>, string> = {
  funnel: 'pasos',
  stages: 'esperas',
  types: 'modalidades',
  families: 'familias',

  centers: 'centros',
  scores: 'puntuaciones',
  subsanaciones: 'subsanaciones',
  calls: 'convocatorias',
  payments: 'pagos',
  indicators: 'indicadores',
};

const choicesOf = (value: string): string =>
  `ARRAY(SELECT DISTINCT name COLLATE "es-x-icu" FROM (SELECT ${value} AS name FROM chosen) one WHERE name <> '' ORDER BY 1)`;

function statementFor(facts: string, charts: readonly Chart[]): string {
  return `WITH input AS NOT MATERIALIZED (
      SELECT $1::integer[] AS convocatoria_ids, $2::integer[] AS list_ids, $3::integer[] AS live_score_convocatoria_ids,
        $4::timestamptz AS now, $5::text AS zone, $10::jsonb AS stages, $11::jsonb AS merits),
    ${facts},
    chosen AS (SELECT * FROM project_fact WHERE convocatoria_id IS DISTINCT FROM $6::integer),
    filtered AS (
      SELECT * FROM project_fact WHERE ($7::text IS NULL OR type = $7)
        AND ($8::text IS NULL OR $8 = ANY(families)) AND ($9::text IS NULL OR island = $9)),
    fact AS (SELECT * FROM filtered WHERE convocatoria_id IS DISTINCT FROM $6)
    SELECT json_build_object(${charts.map(({ key, sql }) => `'${key}', (SELECT json_agg(line) FROM (${sql}) line)`).join()}) AS charts,
      (SELECT to_json(total) FROM (SELECT ${TOTALS_SQL} FROM fact) total) AS totals,
      (SELECT to_json(total) FROM (SELECT ${TOTALS_SQL} FROM filtered WHERE convocatoria_id = $6) total) AS previous,
      ARRAY(SELECT project_id FROM fact WHERE submitted) AS "projectIds",
      EXISTS (SELECT FROM filtered WHERE proposed AND awarded > 0) AS "includesProposals",
      json_build_object('projectTypes', ${choicesOf('type')}, 'families', ${choicesOf('unnest(families)')},
        'islands', ${choicesOf('island')}) AS choices`;
}

const SOURCES = {
  live: { charts: LIVE_CHARTS, statement: statementFor(LIVE_FACTS, LIVE_CHARTS) },
  published: {
    charts: PUBLISHED_CHARTS,
    statement: statementFor(PUBLISHED_FACTS, PUBLISHED_CHARTS),
  },
};

@Injectable()
export class ReportsService {
  constructor(
    private readonly db: EntityManager,
    private readonly steps: Steps,
    private readonly clock: Clock,
  ) {}

  async report(actor: Actor, query: ReportQueryDto): Promise<ReportDto> {
    const all = await reportedConvocatorias(this.db, actor);
    const { convocatorias, other } = convocatoriasFor(all, query);
    const { charts, statement } = SOURCES[isStaff(actor) ? 'live' : 'published'];
    // One snapshot makes every figure be of the same instant.
    const figures = await this.db.transaction('REPEATABLE READ', async (tx) => {
      // Compiling so long a statement takes far longer than running it.
      await tx.query('SET LOCAL jit = off');
      const stages = isStaff(actor) ? this.steps.all.flatMap((step) => step.stages) : [];
      const waiting = await projectsByStage(await this.steps.at(tx, actor.at), stages);
      const live = convocatorias.filter(({ scores }) => scores === 'live').map(({ id }) => id);
      const [row] = await tx.query<[Figures]>(statement, [
        convocatorias.map(({ id }) => id),
        convocatorias.flatMap(({ listId }) => listId ?? []),
        live,
        ...[actor.at, this.clock.zone, other?.id, query.projectType, query.family, query.island],
        JSON.stringify(waiting),
        JSON.stringify(await meritTotalsIn(tx, live)),
      ]);
      const ofSteps: ChartDto[] = [];
      for (const chart of isStaff(actor)
        ? this.steps.all.flatMap((step) => step.charts ?? [])
        : []) {
        const rows = await chart.rows(tx, row.projectIds);
        if (rows.length > 0) ofSteps.push({ ...chart, rows });
      }
      return { ...row, ofSteps };
    });
    const { territory } = await readSettings(this.db);
    const named = (measure: MeasureDto): MeasureDto =>
      measure.key === 'awarded' && figures.includesProposals
        ? { ...measure, label: 'Concedido o propuesto' }
        : measure;
    return {
      publishedOnly: !isStaff(actor),
      includesProposals: figures.includesProposals,
      withholdsScores: convocatorias.some(({ scores }) => scores === 'withheld'),
      comparedWith: other ? { id: other.id, name: other.name } : null,
      totals: TOTALS.map((measure) => ({
        ...named(measure),
        value: figures.totals[measure.key] ?? null,
        previous: other ? (figures.previous[measure.key] ?? null) : null,
      })),
      charts: [
        ...charts.map(({ key, title, method, subject, measures, drawn }) => ({
          ...{ key, title, method, subject, drawn },
          ...(key === 'islands' && moneyHeading(territory)),
          measures: measures.map(named),
          rows: (figures.charts[key] ?? []).map(({ label, path, ...values }) => ({
            label,
            path,
            values,
          })),
        })),
        ...figures.ofSteps,
      ],
      choices: { ...figures.choices, calls: all.map(({ id, name }) => ({ id, name })) },
    };
  }

  async table(
    actor: Actor,
    { chart: key = 'funnel', ...query }: ChartExportDto,
  ): Promise<TableContent<ChartRowDto>> {
    const { charts } = await this.report(actor, query);
    const { subject, measures, rows } = found(
      charts.find((chart) => chart.key === key),
      'ese informe',
    );
    const columns = measures.map(({ key: measure, label, unit }): TableColumn<ChartRowDto> => ({
      header: unit === 'percent' ? `${label} (%)` : label,
      type: unit === 'cents' ? 'money' : 'number',
      value: ({ values }) => values[measure],
    }));
    return {
      name: `informe-${key === 'islands' ? `${subject.toLowerCase()}s` : FILE_NAMES[key]}`,
      about: await convocatoriaAndDay(this.db, actor, this.clock.zone, query.convocatoriaId),
      columns: [{ header: subject, width: 44, value: ({ label }) => label }, ...columns],
      rows,
    };
  }
}

/** The points that each admitted project has for its merits, by its id. SQL cannot work them out. */
async function meritTotalsIn(
  db: EntityManager,
  convocatoriaIds: number[],
): Promise<Record<number, number>> {
  const projects = await manyInBatches(
    projectsWithMerits(db).andWhere(
      `${projectIs('admitido')} AND convocatoria.id = ANY(:convocatoriaIds)`,
      { convocatoriaIds },
    ),
  );
  const merits = await meritsOf(db, projects);
  return Object.fromEntries([...merits].map(([id, some]) => [id, meritsTotal(some)]));
}

/** The calls that a report covers, including the one that it is compared with. */
function convocatoriasFor(
  all: ReportedConvocatoria[],
  { convocatoriaId, compareWithId }: ReportQueryDto,
): { convocatorias: ReportedConvocatoria[]; other?: ReportedConvocatoria } {
  if (!convocatoriaId) return { convocatorias: all };
  const withId = (id: number): ReportedConvocatoria =>
    found(
      all.find((convocatoria) => convocatoria.id === id),
      'ningún dato de esa convocatoria',
    );
  const convocatoria = withId(convocatoriaId);
  const other =
    compareWithId && compareWithId !== convocatoria.id
      ? withId(compareWithId)
      : all[all.indexOf(convocatoria) + 1];
  return { convocatorias: other ? [convocatoria, other] : [convocatoria], other };
}
