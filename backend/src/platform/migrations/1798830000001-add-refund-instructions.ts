import { SqlMigration } from '#platform/database/sql-migration';

export class AddRefundInstructions1798830000001 extends SqlMigration {
  protected readonly statements = [
    `ALTER TABLE "execution_plan" ADD "refund_instructions" text NOT NULL DEFAULT ''`,
  ];
}
