import { SqlMigration } from '../database/sql-migration.js';

export class AddDeadlinesAndAdmission1798195038491 extends SqlMigration {
  protected readonly statements = [
    `CREATE TABLE "job_run" (
      "name" text NOT NULL,
      "ran_at" TIMESTAMP WITH TIME ZONE NOT NULL,
      "notices" integer NOT NULL,
      "failed" boolean NOT NULL,
      CONSTRAINT "job_run_pk" PRIMARY KEY ("name"))`,
    `CREATE TABLE "reminder" (
      "key" text NOT NULL,
      "user_id" integer NOT NULL,
      "created_at" TIMESTAMP WITH TIME ZONE NOT NULL,
      CONSTRAINT "reminder_pk" PRIMARY KEY ("key", "user_id"))`,
    `ALTER TABLE "convocatoria" ADD "subsanacion_extendable" boolean NOT NULL DEFAULT false`,
    `ALTER TABLE "project" ADD "exclusion" jsonb`,
    `ALTER TABLE "project_version" ADD "requested_documents" jsonb NOT NULL DEFAULT '[]'`,
    `ALTER TABLE "working_copy" ADD "requested_documents" jsonb NOT NULL DEFAULT '[]'`,
    `ALTER TABLE "subsanacion" ADD "round" integer NOT NULL DEFAULT '1'`,
    `ALTER TABLE "subsanacion" ADD "noted_items" jsonb NOT NULL DEFAULT '[]'`,
    `ALTER TABLE "subsanacion" ADD "added_days" integer NOT NULL DEFAULT '0'`,
    `ALTER TABLE "subsanacion" ADD "extension" jsonb`,
    `ALTER TABLE "subsanacion_item" ADD "is_new_document" boolean NOT NULL DEFAULT false`,
    `ALTER TABLE "reminder" ADD CONSTRAINT "reminder_user_id_fk"
      FOREIGN KEY ("user_id") REFERENCES "app_user"("id") ON DELETE CASCADE ON UPDATE NO ACTION`,
  ];
}
