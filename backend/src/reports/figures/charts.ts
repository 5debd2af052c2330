import type { ProjectStatus } from '#model/proyectos/project.lifecycle';
import { isOneOf, listIs, subsanacionIs } from '#model/status-sql';
import type { ChartDto, MeasureDto } from './report.dto.js';

/**
 * Its SQL gives `label`, perhaps `path`, and a column per measure. It reads `fact`, the filtered projects of the
 * chosen call, or `filtered`, which also has those of the call that it is compared with.
 */
export interface Chart extends Omit<ChartDto, 'rows'> {
  sql: string;
}

const PROJECTS: MeasureDto = { key: 'projects', label: 'Proyectos', unit: 'count' };

export const TOTALS: MeasureDto[] = [
  { key: 'submitted', label: 'Presentados', unit: 'count' },
  { key: 'funded', label: 'Con ayuda', unit: 'count' },
  { key: 'requested', label: 'Solicitado', unit: 'cents' },
  { key: 'awarded', label: 'Concedido', unit: 'cents' },
  { key: 'score', label: 'Puntuación media', unit: 'percent' },
];

export const TOTALS_SQL = `count(*) FILTER (WHERE submitted) AS submitted, count(*) FILTER (WHERE funded) AS funded,
  coalesce(sum(requested), 0) AS requested, coalesce(sum(awarded), 0) AS awarded, round(avg(score), 1) AS score`;

const daysBetween = (from: string, to: string): string =>
  `((${to} AT TIME ZONE input.zone)::date - (${from} AT TIME ZONE input.zone)::date)`;

function funnel(method: string, steps: Record<string, string>): Chart {
  const counts = Object.entries(steps).map(
    ([label, condition], place) =>
      `SELECT ${place} AS place, '${label}' AS label, count(*) AS projects FROM fact WHERE ${condition}`,
  );
  return {
    key: 'funnel',
    title: '¿Hasta dónde llegan los proyectos?',
    method,
    subject: 'Paso',
    measures: [PROJECTS, { key: 'share', label: 'Del primer paso', unit: 'percent' }],
    drawn: ['projects'],
    sql: `SELECT label, projects, round(100.0 * projects / nullif(max(projects) OVER (), 0), 1) AS share
      FROM (${counts.join(' UNION ALL ')}) step ORDER BY place`,
  };
}

const PUBLISHED_STEPS = {
  Presentados: 'submitted',
  Admitidos: 'admitted',
  Puntuados: 'score IS NOT NULL',
  'Con ayuda': 'funded',
};

const LAST_MOVE = `greatest((SELECT max(at) FROM audit_entry WHERE project_id = fact.project_id),
  (SELECT max(published_at) FROM published_list list WHERE convocatoria_id = fact.convocatoria_id AND ${listIs('provisional')}))`;

const WAITING: Chart = {
  key: 'stages',
  title: '¿Dónde están esperando?',
  method:
    'Los proyectos que hoy tienen algún paso por delante. La tabla lleva a ellos, y da los días naturales desde su último trámite.',
  subject: 'Situación',
  measures: [
    PROJECTS,
    { key: 'median', label: 'Días sin cambios (mediana)', unit: 'days' },
    { key: 'longest', label: 'Días sin cambios (máximo)', unit: 'days' },
  ],
  drawn: ['projects'],
  sql: `SELECT step.label, step.path, count(*) AS projects, percentile_cont(0.5) WITHIN GROUP (ORDER BY idle.days) AS median, max(idle.days) AS longest
    FROM input, jsonb_to_recordset(input.stages) step (place integer, label text, path text, ids integer[]),
      unnest(step.ids) waiting (project_id) JOIN fact USING (project_id)
      LEFT JOIN LATERAL (SELECT ${daysBetween(LAST_MOVE, 'input.now')} AS days WHERE fact.submitted) idle ON TRUE
    GROUP BY step.place, step.label, step.path ORDER BY step.place`,
};

export function moneyHeading(subject: string): Pick<Chart, 'subject' | 'title'> {
  return { subject, title: `¿Quién recibe el dinero? Por ${subject.toLowerCase()}` };
}

function moneyBy(
  key: Chart['key'],
  subject: string,
  label: string,
  { from = 'fact', method = '' } = {},
): Chart {
  return {
    key,
    ...moneyHeading(subject),
    method: `Lo solicitado incluye los proyectos excluidos y retirados. ${method}`.trim(),
    measures: TOTALS,
    drawn: ['requested', 'awarded'],
    sql: `SELECT ${label} COLLATE "es-x-icu" AS label, ${TOTALS_SQL} FROM ${from} WHERE submitted
      GROUP BY 1 ORDER BY awarded DESC, requested DESC, 1`,
  };
}

const MONEY = [
  moneyBy('types', 'Modalidad', 'type'),
  moneyBy('islands', 'Isla', `coalesce(nullif(island, ''), 'Sin indicar')`, {
    method: 'Cuenta dónde está el centro que presenta el proyecto.',
  }),
  moneyBy('families', 'Familia profesional', `coalesce(family, 'Sin familia')`, {
    from: 'fact LEFT JOIN LATERAL unnest(families) family ON TRUE',
    method: 'Un proyecto de varias familias cuenta entero en cada una.',
  }),
  moneyBy('centers', 'Centro', `(center || ' (' || center_code || ')')`, {
    method: 'Cuenta el centro que presenta el proyecto, no sus socios.',
  }),
];

const SCORES: Chart = {
  key: 'scores',
  title: '¿Cómo se reparten las puntuaciones?',
  method:
    'La puntuación de cada proyecto, en porcentaje del máximo de su rúbrica. Cada tramo incluye su límite inferior, y el último también el 100.',
  subject: 'Puntuación (%)',
  measures: [PROJECTS, { key: 'funded', label: 'Con ayuda', unit: 'count' }],
  drawn: ['projects', 'funded'],
  sql: `SELECT low || '–' || (low + 10) AS label, count(score) AS projects, count(score) FILTER (WHERE funded) AS funded
    FROM generate_series(0, 90, 10) low LEFT JOIN fact ON score >= low AND (score < low + 10 OR low = 90)
    GROUP BY low ORDER BY low`,
};

const SUBSANACION_TIMES: Chart = {
  key: 'subsanaciones',
  title: '¿Cuánto tardan las subsanaciones?',
  method:
    'Días naturales desde que se pide hasta que se responde, y desde la respuesta hasta que se verifica o se rechaza. Las que siguen esperando no cuentan.',
  subject: 'Días',
  measures: [
    { key: 'answers', label: 'Respuestas', unit: 'count' },
    { key: 'verdicts', label: 'Verificaciones', unit: 'count' },
  ],
  drawn: ['answers', 'verdicts'],
  sql: `SELECT label, count(*) FILTER (WHERE to_answer BETWEEN low AND high) AS answers,
      count(*) FILTER (WHERE to_verify BETWEEN low AND high) AS verdicts
    FROM (VALUES (0, 0, '0'), (1, 3, '1–3'), (4, 7, '4–7'), (8, 14, '8–14'), (15, 100000, '15 o más')) span (low, high, label)
      LEFT JOIN (
        SELECT ${daysBetween('subsanacion.created_at', 'responded_at')} AS to_answer,
          CASE WHEN ${subsanacionIs('verificada', 'rechazada')} THEN ${daysBetween('responded_at', 'closed_at')} END AS to_verify
        FROM input, subsanacion JOIN fact USING (project_id)) took ON TRUE
    GROUP BY low, label ORDER BY low`,
};

const CONVOCATORIAS: Chart = {
  key: 'calls',
  title: '¿Cómo se compara con otras convocatorias?',
  method:
    'De la más reciente a la más antigua, con los mismos filtros. La tabla añade los proyectos, la puntuación y el crédito de cada una.',
  subject: 'Convocatoria',
  measures: [...TOTALS, { key: 'credit', label: 'Crédito', unit: 'cents' }],
  drawn: ['requested', 'awarded'],
  sql: `SELECT convocatoria.title AS label, convocatoria.credit, ${TOTALS_SQL}
    FROM input, convocatoria LEFT JOIN filtered ON filtered.convocatoria_id = convocatoria.id WHERE convocatoria.id = ANY(input.convocatoria_ids)
    GROUP BY convocatoria.id ORDER BY convocatoria.closes_at DESC, convocatoria.id DESC`,
};

export const PUBLISHED_CHARTS = [
  funnel(
    'Según la última lista de cada convocatoria. Un proyecto excluido o retirado cuenta como presentado.',
    PUBLISHED_STEPS,
  ),
  SCORES,
  ...MONEY,
  CONVOCATORIAS,
];

export const LIVE_CHARTS = [
  WAITING,
  funnel(
    'Los que han alcanzado cada paso y lo conservan. Un proyecto excluido o retirado cuenta como presentado, y uno que renuncia deja de tener ayuda.',
    {
      Empezados: 'TRUE',
      ...PUBLISHED_STEPS,
      Aceptados: isOneOf<ProjectStatus>('status', [
        'aceptado',
        'justificado',
        'cerrado',
        'incumplido',
      ]),
      Justificados: isOneOf<ProjectStatus>('status', ['justificado', 'cerrado']),
      Cerrados: isOneOf<ProjectStatus>('status', ['cerrado']),
    },
  ),
  SCORES,
  SUBSANACION_TIMES,
  ...MONEY,
  CONVOCATORIAS,
];
