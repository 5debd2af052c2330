// The SQL twin of `standingFrom`, for the dashboard, which only counts. It reads each sent
// evaluation's stored total, which `verify` checks against its scores. A test compares the twins.
import type { EntityManager } from 'typeorm';
import { disagreeingGap } from '#convocatorias/rubrics/third-reading';
import { UNRESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { criteriaOf, type RubricDefinition } from '#model/convocatorias/rubric';
import { LIVE_EVALUATION_STATUSES } from '#model/evaluations/evaluation.lifecycle';
import { hasStakeSql } from '#model/proyectos/project.scope';
import { convocatoriaIs, evaluationIs, projectIs } from '#model/status-sql';
import type { Actor } from '#platform/access/actor';
import { prepared } from '#platform/database/prepared';

/** A call, and how many of its admitted projects wait for each thing. */
export interface SeatingTally {
  id: number;
  title: string;
  lackEvaluators: number;
  lackThird: number;
  unpublished: number;
}

const IS_UNRESOLVED = convocatoriaIs(...UNRESOLVED_STAGES);
const IS_SENT = evaluationIs('enviada');

const RUBRICS = `SELECT type.id AS "typeId", definition FROM project_type type
  JOIN rubric ON rubric.id = type.rubric_id JOIN convocatoria ON convocatoria.id = type.convocatoria_id
  WHERE ${IS_UNRESOLVED}`;

/** An index has all that this reads, so no evaluation's row is opened. */
const SEATED = `SELECT project_id, count(*) FILTER (WHERE NOT is_third) AS ordinary,
    count(*) FILTER (WHERE ${IS_SENT}) AS sent,
    max(total) FILTER (WHERE ${IS_SENT}) - min(total) FILTER (WHERE ${IS_SENT}) AS spread,
    bool_or(is_third) AS has_third, bool_or(published_at IS NULL) AS unpublished
  FROM evaluation WHERE ${evaluationIs(...LIVE_EVALUATION_STATUSES)} GROUP BY project_id`;

/** Only a rubric with a knock-out level needs the scores themselves. */
const KNOCK_OUTS = `CASE WHEN knock_outs <> '{}' THEN (SELECT count(*) FROM evaluation
  WHERE project_id = project.id AND ${IS_SENT} AND scores @> ANY(knock_outs)) END`;

const TALLIES = `SELECT convocatoria.id, convocatoria.title,
    count(*) FILTER (WHERE coalesce(ordinary, 0) < coalesce(CASE WHEN sent > 0 THEN waiver.readings END, evaluators_per_project))
      AS "lackEvaluators",
    count(*) FILTER (WHERE NOT has_third AND sent > 1 AND (spread >= gap OR ${KNOCK_OUTS} BETWEEN 1 AND sent - 1))
      AS "lackThird",
    count(*) FILTER (WHERE unpublished) AS unpublished
  FROM project
    JOIN jsonb_to_recordset($2) AS rule (type_id integer, gap bigint, knock_outs jsonb[])
      ON rule.type_id = project.project_type_id
    JOIN convocatoria ON convocatoria.id = project.convocatoria_id
    LEFT JOIN (${SEATED}) seated ON seated.project_id = project.id
    LEFT JOIN reading_waiver waiver ON waiver.project_id = project.id
  WHERE ${projectIs('admitido')} AND NOT ${hasStakeSql('$1')}
  GROUP BY convocatoria.id ORDER BY closes_at DESC, convocatoria.id DESC`;

/** The unresolved calls, the newest first, without the projects in which the actor has a stake. */
export async function seatingTallies(db: EntityManager, actor: Actor): Promise<SeatingTally[]> {
  const rubrics = await prepared<{ typeId: number; definition: RubricDefinition }>(db, RUBRICS, []);
  const rules = rubrics.map(({ typeId, definition }) => ({
    type_id: typeId,
    gap: disagreeingGap(definition),
    knock_outs: criteriaOf(definition).flatMap(({ id, levels }) =>
      (levels ?? []).filter(({ knockOut }) => knockOut).map(({ points }) => ({ [id]: points })),
    ),
  }));
  return prepared(db, TALLIES, [actor.userId, JSON.stringify(rules)]);
}
