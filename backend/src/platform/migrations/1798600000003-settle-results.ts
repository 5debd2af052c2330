import { SqlMigration } from '../database/sql-migration.js';

const UNSENT_BY_DEPARTED = `status IN ('asignada', 'en_curso') AND evaluator_id NOT IN (
      SELECT user_id FROM role_assignment JOIN app_user ON app_user.id = user_id
      WHERE is_active AND role IN ('evaluador', 'corrector') AND deactivated_at IS NULL)`;

export class SettleResults1798600000003 extends SqlMigration {
  protected readonly statements = [
    `ALTER TABLE "evaluation" ADD "seals_comments" boolean NOT NULL DEFAULT false`,
    `ALTER TABLE "call_evaluator" ADD "namesake_project_ids" integer array NOT NULL DEFAULT '{}'`,
    `ALTER TABLE "published_list" ADD "term_project_ids" integer array`,
    `ALTER TABLE "award" ADD "given_back" bigint NOT NULL DEFAULT '0'`,

    // Each waiver settled for the readings that its project has.
    `ALTER TABLE "reading_waiver" ADD "readings" integer`,
    `UPDATE reading_waiver waiver SET readings = (SELECT count(*) FROM evaluation
       WHERE project_id = waiver.project_id AND NOT is_third AND status IN ('asignada', 'en_curso', 'enviada'))`,
    `ALTER TABLE "reading_waiver" ALTER "readings" SET NOT NULL`,

    // A reformulated budget had replaced what the project asked for.
    `UPDATE project SET requested_amount = resolved.requested_amount
     FROM award JOIN project_version resolved ON resolved.id = award.version_id
     WHERE award.project_id = project.id AND project.requested_amount <> resolved.requested_amount`,

    // The seats of those who can no longer evaluate are freed. What they had typed is kept.
    `DELETE FROM evaluation WHERE published_at IS NULL AND ${UNSENT_BY_DEPARTED}`,
    `UPDATE evaluation SET status = 'anulada',
       closing_reason = 'La cuenta se ha desactivado, o ya no tiene el rol para evaluar.'
     WHERE ${UNSENT_BY_DEPARTED}`,

    // A pending request on the budget also unlocks the sections that a cut could put over their cap.
    `UPDATE subsanacion_item item SET reveals = item.reveals || ARRAY(
       SELECT capped.target
       FROM jsonb_array_elements(form.definition -> 'budgetSections') section,
         LATERAL (SELECT 'budget:' || (section ->> 'id') AS target) capped
       WHERE (section ->> 'maxPercent')::numeric < 100
         AND base.budget @> jsonb_build_array(jsonb_build_object('sectionId', section ->> 'id'))
         AND capped.target <> ALL(item.reveals)
         AND capped.target NOT IN (SELECT target FROM subsanacion_item WHERE subsanacion_id = request.id))
     FROM subsanacion request
       JOIN project_version base ON base.id = request.base_version_id
       JOIN form_version form ON form.id = base.form_version_id
     WHERE request.id = item.subsanacion_id AND request.kind = 'solicitud' AND request.status = 'pendiente'
       AND EXISTS (SELECT FROM unnest(item.reveals || item.target) part WHERE part LIKE 'budget:%')`,
  ];
}
