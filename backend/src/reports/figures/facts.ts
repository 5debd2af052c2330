// Each source defines `project_fact`, one row per project, which every chart is computed from.
// They read the report's inputs from the one row of `input`.

import { convocatoriaIs, evaluationIs, projectIs, subsanacionIs } from '#model/status-sql';
import { PATHS } from '#platform/paths';

const PUBLISHED = `published AS (
  SELECT entry.project_id, list.convocatoria_id AS convocatoria_id, list.kind, entry.row,
    (entry.row ->> 'requested')::bigint AS requested, (entry.row ->> 'awarded')::bigint AS awarded,
    100 * (entry.row ->> 'score')::numeric / nullif((entry.detail ->> 'maxScore')::numeric, 0) AS score
  FROM input, published_list list JOIN list_entry entry ON entry.list_id = list.id
  WHERE list.id = ANY(input.list_ids))`;

/** It touches no table but the lists', so nothing unpublished can move a figure. */
export const PUBLISHED_FACTS = `${PUBLISHED},
project_fact AS (
  SELECT project_id, convocatoria_id, row ->> 'projectType' AS type, row ->> 'centerCode' AS center_code,
    row ->> 'center' AS center, row ->> 'island' AS island,
    ARRAY(SELECT jsonb_array_elements_text(row -> 'families')) AS families,
    TRUE AS submitted, row ->> 'outcome' NOT IN ('excluido', 'desistido', 'retirado') AS admitted,
    score, requested, awarded, kind = 'provisional' AS proposed
  FROM published)`;

/** SQL twin of `countedReadings`, and of the mean that the ranking shows. */
const LIVE_SCORES = `reading AS (
  SELECT project_id, rubric_id, total, is_third, convocatoria.third_reading_rule AS rule,
    abs(total - max(total) FILTER (WHERE is_third) OVER (PARTITION BY project_id)) AS gap
  FROM input, evaluation JOIN project ON project.id = project_id JOIN convocatoria ON convocatoria.id = project.convocatoria_id
  WHERE ${evaluationIs('enviada')} AND ${projectIs('admitido')} AND convocatoria.id = ANY(input.live_score_convocatoria_ids)),
nearest AS (
  SELECT *, NOT is_third AND gap = min(gap) FILTER (WHERE NOT is_third) OVER (PARTITION BY project_id) AS is_nearest
  FROM reading),
counted AS (
  SELECT *, count(*) FILTER (WHERE is_nearest) OVER (PARTITION BY project_id) AS equally_near FROM nearest),
rubric_top AS MATERIALIZED (
  SELECT rubric.id, sum((criterion ->> 'weight')::numeric * (criterion ->> 'maxPoints')::numeric) AS points
  FROM rubric, jsonb_path_query(definition, '$.sections[*].criteria[*] ? (@.kind != "comment")') criterion
  WHERE rubric.id IN (SELECT rubric_id FROM reading) GROUP BY rubric.id),
live AS (
  SELECT project_id, 100 * round(avg(total) / 10000, 2) / nullif(min(rubric_top.points), 0) AS score
  FROM counted JOIN rubric_top ON rubric_top.id = rubric_id
  WHERE rule = 'todas' OR equally_near <> 1 OR is_third OR is_nearest
  GROUP BY project_id)`;

/** Where a project can be waiting, in the procedure's order, and the page that lists it. */
export const STAGES = {
  draft: ['Borrador sin presentar', '/proyectos?status=borrador'],
  admission: ['Por admitir', '/proyectos?status=presentado&inSubsanacion=false'],
  answer: ['Subsanación sin responder', '/subsanaciones?status=pendiente'],
  verification: ['Subsanación por verificar', '/subsanaciones?status=respondida'],
  assignment: ['Sin evaluadores', '/evaluations/asignar'],
  reading: ['En evaluación', PATHS.evaluations],
  list: ['Con sus lecturas enviadas', '/proyectos?status=admitido'],
  resolution: ['En la lista provisional', '/proyectos?status=admitido'],
  alegacion: ['Alegación por responder', PATHS.dashboard],
  reserve: ['En reserva', '/proyectos?status=reserva'],
  acceptance: ['Ayuda por aceptar', '/proyectos?status=concedido'],
  execution: ['En ejecución', '/proyectos?status=aceptado'],
  review: ['Justificación por revisar', '/proyectos?status=justificado'],
} as const;

const STAGE = `CASE
  WHEN ${subsanacionIs('pendiente')} THEN 'answer'
  WHEN ${subsanacionIs('respondida')} THEN 'verification'
  WHEN project.id IN (SELECT project_id FROM alegacion WHERE status = 'presentada') THEN 'alegacion'
  WHEN ${projectIs('borrador')} AND convocatoria.closes_at >= input.now THEN 'draft'
  WHEN ${projectIs('presentado')} THEN 'admission'
  WHEN ${projectIs('admitido')} THEN CASE
    WHEN seats.project_id IS NULL THEN 'assignment'
    WHEN seats.unsent > 0 OR seats.sent < coalesce(waiver.readings, convocatoria.evaluators_per_project) THEN 'reading'
    WHEN ${convocatoriaIs('provisional')} THEN 'resolution'
    ELSE 'list' END
  WHEN ${projectIs('reserva')} THEN 'reserve'
  WHEN ${projectIs('concedido')} THEN 'acceptance'
  WHEN ${projectIs('aceptado')} THEN 'execution'
  WHEN ${projectIs('justificado')} THEN 'review' END`;

/** The procedure as it stands today. */
export const LIVE_FACTS = `${PUBLISHED}, ${LIVE_SCORES},
seats AS (
  SELECT project_id, count(*) FILTER (WHERE status = 'enviada') AS sent, count(*) FILTER (WHERE status <> 'enviada') AS unsent
  FROM evaluation WHERE status IN ('asignada', 'en_curso', 'enviada') AND published_at IS NOT NULL GROUP BY project_id),
project_fact AS (
  SELECT project.id AS project_id, convocatoria.id AS convocatoria_id, type.name AS type, center.code AS center_code,
    center.name AS center, coalesce(center.island, center.province, '') AS island,
    ARRAY(SELECT name FROM professional_family WHERE id = ANY(version.family_ids)) AS families,
    project.status, NOT ${projectIs('borrador')} AS submitted, standing.admitted, ${STAGE} AS stage,
    CASE WHEN NOT standing.admitted THEN NULL
      WHEN convocatoria.id = ANY(input.live_score_convocatoria_ids) THEN live.score ELSE published.score END AS score,
    coalesce(project.requested_amount, 0) AS requested,
    coalesce(award.amount, CASE WHEN standing.admitted THEN published.awarded END, 0) AS awarded,
    ${convocatoriaIs('provisional')} AS proposed
  FROM input, project
    JOIN convocatoria ON convocatoria.id = project.convocatoria_id
    JOIN project_type type ON type.id = project.project_type_id
    LEFT JOIN educational_center center ON center.id = project.center_id
    LEFT JOIN project_version version ON version.id = project.version_in_force_id
    LEFT JOIN subsanacion ON subsanacion.project_id = project.id AND ${subsanacionIs('pendiente', 'respondida')}
    LEFT JOIN reading_waiver waiver ON waiver.project_id = project.id
    LEFT JOIN seats ON seats.project_id = project.id
    LEFT JOIN live ON live.project_id = project.id
    LEFT JOIN published ON published.project_id = project.id
    LEFT JOIN award ON award.project_id = project.id,
    LATERAL (SELECT NOT ${projectIs('borrador', 'presentado', 'excluido', 'desistido', 'retirado')} AS admitted) standing
  WHERE convocatoria.id = ANY(input.convocatoria_ids))`;
