import { SqlMigration } from '#platform/database/sql-migration';

export class AddWholeCallIndexes1798820000001 extends SqlMigration {
  protected readonly statements = [
    `CREATE INDEX "role_assignment_held_idx" ON "role_assignment" ("role", "user_id") WHERE is_active`,
    `CREATE INDEX "audit_entry_readings_idx" ON "audit_entry" ("subject_id", "id", "project_id", "action") WHERE action IN ('evaluation.enviar', 'evaluation.ratificar', 'evaluation.reabrir', 'evaluation.revisar', 'evaluation.anular')`,
    `CREATE INDEX "evaluation_freed_idx" ON "evaluation" ("project_id") WHERE status IN ('abstenida', 'anulada')`,
    `CREATE INDEX "evaluation_seats_idx" ON "evaluation" ("project_id", "status", "is_third", "total", "published_at") WHERE status IN ('asignada', 'en_curso', 'enviada')`,
    `CREATE INDEX "team_link_disowned_idx" ON "team_link" ("project_id") WHERE disowned_at IS NOT NULL`,
  ];
}
