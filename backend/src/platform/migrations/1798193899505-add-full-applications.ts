import { SqlMigration } from '../database/sql-migration.js';

export class AddFullApplications1798193899505 extends SqlMigration {
  protected readonly statements = [
    `CREATE TABLE "call_file" (
      "convocatoria_id" integer NOT NULL,
      "file_id" integer NOT NULL,
      "kind" text NOT NULL,
      CONSTRAINT "call_file_kind_check" CHECK (kind IN ('bases', 'template')),
      CONSTRAINT "call_file_pk" PRIMARY KEY ("convocatoria_id", "file_id"))`,
    `CREATE INDEX "call_file_file_id_idx" ON "call_file"  ("file_id") `,
    `CREATE TABLE "late_applicant" (
      "convocatoria_id" integer NOT NULL,
      "user_id" integer NOT NULL,
      "until" TIMESTAMP WITH TIME ZONE NOT NULL,
      CONSTRAINT "late_applicant_pk" PRIMARY KEY ("convocatoria_id", "user_id"))`,
    `CREATE TABLE "coauthor" (
      "project_id" integer NOT NULL,
      "user_id" integer NOT NULL,
      CONSTRAINT "coauthor_pk" PRIMARY KEY ("project_id", "user_id"))`,
    `CREATE INDEX "coauthor_user_id_idx" ON "coauthor"  ("user_id") `,
    `CREATE TABLE "team_link" (
      "project_id" integer NOT NULL,
      "email" text NOT NULL,
      "user_id" integer,
      "disowned_at" TIMESTAMP WITH TIME ZONE,
      CONSTRAINT "team_link_pk" PRIMARY KEY ("project_id", "email"))`,
    `CREATE INDEX "team_link_email_idx" ON "team_link"  ("email") `,
    `CREATE INDEX "team_link_user_id_idx" ON "team_link"  ("user_id") `,
    `ALTER TABLE "convocatoria" ADD "max_per_presentador" integer`,
    `ALTER TABLE "convocatoria" ADD "max_per_center" integer`,
    `ALTER TABLE "convocatoria" ADD "committee" jsonb NOT NULL DEFAULT '[]'`,
    `ALTER TABLE "convocatoria" ADD "evaluations_due_on" date`,
    `ALTER TABLE "convocatoria" ADD "execution_starts_on" date`,
    `ALTER TABLE "convocatoria" ADD "execution_ends_on" date`,
    `ALTER TABLE "convocatoria" ADD "justification_due_on" date`,
    `ALTER TABLE "project_type" ADD "max_awards" integer`,
    `ALTER TABLE "project_type" ADD "credit_share" bigint`,
    `ALTER TABLE "project" ADD "filed_by_id" integer`,
    `ALTER TABLE "project_version" ADD "team" jsonb NOT NULL DEFAULT '[]'`,
    `ALTER TABLE "project_version" ADD "partners" jsonb NOT NULL DEFAULT '[]'`,
    `ALTER TABLE "project_version" ADD "documents" jsonb NOT NULL DEFAULT '{}'`,
    `ALTER TABLE "working_copy" ADD "team" jsonb NOT NULL DEFAULT '[]'`,
    `ALTER TABLE "working_copy" ADD "partners" jsonb NOT NULL DEFAULT '[]'`,
    `ALTER TABLE "working_copy" ADD "documents" jsonb NOT NULL DEFAULT '{}'`,
    `ALTER TABLE "working_copy" ADD "form_changes" jsonb NOT NULL DEFAULT '[]'`,
    `ALTER TABLE "subsanacion_item" ADD "reveals" text array NOT NULL DEFAULT '{}'`,
    `CREATE INDEX "audit_entry_subject_id_idx" ON "audit_entry"  ("subject_id") `,
    `ALTER TABLE "call_file" ADD CONSTRAINT "call_file_file_id_fk"
      FOREIGN KEY ("file_id") REFERENCES "stored_file"("id") ON DELETE NO ACTION ON UPDATE NO ACTION`,
    `ALTER TABLE "call_file" ADD CONSTRAINT "call_file_convocatoria_id_fk"
      FOREIGN KEY ("convocatoria_id") REFERENCES "convocatoria"("id") ON DELETE CASCADE ON UPDATE NO ACTION`,
    `ALTER TABLE "late_applicant" ADD CONSTRAINT "late_applicant_convocatoria_id_fk"
      FOREIGN KEY ("convocatoria_id") REFERENCES "convocatoria"("id") ON DELETE NO ACTION ON UPDATE NO ACTION`,
    `ALTER TABLE "late_applicant" ADD CONSTRAINT "late_applicant_user_id_fk"
      FOREIGN KEY ("user_id") REFERENCES "app_user"("id") ON DELETE NO ACTION ON UPDATE NO ACTION`,
    `ALTER TABLE "project" ADD CONSTRAINT "project_filed_by_id_fk"
      FOREIGN KEY ("filed_by_id") REFERENCES "app_user"("id") ON DELETE NO ACTION ON UPDATE NO ACTION`,
    `ALTER TABLE "coauthor" ADD CONSTRAINT "coauthor_user_id_fk"
      FOREIGN KEY ("user_id") REFERENCES "app_user"("id") ON DELETE NO ACTION ON UPDATE NO ACTION`,
    `ALTER TABLE "coauthor" ADD CONSTRAINT "coauthor_project_id_fk"
      FOREIGN KEY ("project_id") REFERENCES "project"("id") ON DELETE CASCADE ON UPDATE NO ACTION`,
    `ALTER TABLE "team_link" ADD CONSTRAINT "team_link_project_id_fk"
      FOREIGN KEY ("project_id") REFERENCES "project"("id") ON DELETE NO ACTION ON UPDATE NO ACTION`,
    `ALTER TABLE "team_link" ADD CONSTRAINT "team_link_user_id_fk"
      FOREIGN KEY ("user_id") REFERENCES "app_user"("id") ON DELETE NO ACTION ON UPDATE NO ACTION`,
    // Every way of making an account links it. An address typed into a profile counts once verified.
    `CREATE FUNCTION link_teams() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        UPDATE team_link SET user_id = NEW.id WHERE email = NEW.email AND user_id IS NULL;
        RETURN NULL;
      END $$`,
    `CREATE TRIGGER link_teams AFTER INSERT OR UPDATE OF email, email_status ON app_user
      FOR EACH ROW WHEN (NEW.email_status <> 'changed') EXECUTE FUNCTION link_teams()`,
  ];
}
