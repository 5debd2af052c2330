// Each source defines `project_fact`, one row per project, which every chart is computed from.
// They read the report's inputs from the one row of `input`.

import { FUNDED_STATUSES } from '#model/proyectos/project.lifecycle';
import type { ListKind } from '#model/resoluciones/list-content';
import { convocatoriaIs, evaluationIs, isOneOf, projectIs } from '#model/status-sql';

const PUBLISHED = `published AS (
  SELECT entry.project_id, list.convocatoria_id, list.kind, entry.row,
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
    score, requested, awarded, row ->> 'outcome' = 'concedido' OR awarded > 0 AS funded,
    ${isOneOf<ListKind>('kind', ['provisional'])} AS proposed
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
  SELECT rubric.id, sum((criterion ->> 'weight')::numeric * (criterion ->> 'maxPoints')::numeric)
    + (SELECT coalesce(sum(top::numeric), 0) FROM jsonb_path_query(definition, '$.merits[*].maxPoints') top) AS points
  FROM rubric, jsonb_path_query(definition, '$.sections[*].criteria[*] ? (@.kind != "comment")') criterion
  WHERE rubric.id IN (SELECT rubric_id FROM reading) GROUP BY rubric.id),
live AS (
  SELECT project_id, 100 * (round(avg(total) / 10000, 2) + coalesce((SELECT (merits ->> project_id::text)::numeric FROM input), 0))
    / nullif(min(rubric_top.points), 0) AS score
  FROM counted JOIN rubric_top ON rubric_top.id = rubric_id
  WHERE rule = 'todas' OR equally_near <> 1 OR is_third OR is_nearest
  GROUP BY project_id)`;

/** The procedure as it stands today. */
export const LIVE_FACTS = `${PUBLISHED}, ${LIVE_SCORES},
project_fact AS (
  SELECT project.id AS project_id, convocatoria.id AS convocatoria_id, type.name AS type, center.code AS center_code,
    center.name AS center, coalesce(center.island, center.province, '') AS island,
    ARRAY(SELECT name FROM professional_family WHERE id = ANY(version.family_ids)) AS families,
    project.status, NOT ${projectIs('borrador')} AS submitted, admission.admitted,
    CASE WHEN NOT admission.admitted THEN NULL
      WHEN convocatoria.id = ANY(input.live_score_convocatoria_ids) THEN live.score ELSE published.score END AS score,
    coalesce(project.requested_amount, 0) AS requested,
    coalesce(award.amount, CASE WHEN admission.admitted THEN published.awarded END, 0) AS awarded,
    CASE WHEN award.project_id IS NOT NULL THEN ${projectIs(...FUNDED_STATUSES)} OR award.amount > 0
      ELSE admission.admitted AND coalesce(published.row ->> 'outcome' = 'concedido', false) END AS funded,
    ${convocatoriaIs('provisional')} AS proposed
  FROM input, project
    JOIN convocatoria ON convocatoria.id = project.convocatoria_id
    JOIN project_type type ON type.id = project.project_type_id
    LEFT JOIN educational_center center ON center.id = project.center_id
    LEFT JOIN project_version version ON version.id = project.version_in_force_id
    LEFT JOIN live ON live.project_id = project.id
    LEFT JOIN published ON published.project_id = project.id
    LEFT JOIN award ON award.project_id = project.id,
    LATERAL (SELECT NOT ${projectIs('borrador', 'presentado', 'excluido', 'desistido', 'retirado')} AS admitted) admission
  WHERE convocatoria.id = ANY(input.convocatoria_ids))`;
