import { SqlMigration } from '#platform/database/sql-migration';

export class AddWriting1798800000006 extends SqlMigration {
  protected readonly statements = [
    `CREATE TABLE "bases_reading" (
      "user_id" integer NOT NULL,
      "file_id" integer,
      "file_name" text NOT NULL,
      "findings" jsonb NOT NULL,
      "discards" jsonb NOT NULL,
      "notes" jsonb NOT NULL,
      "unticked" jsonb NOT NULL,
      "title" text NOT NULL,
      "max_amount" bigint,
      "convocatoria_id" integer,
      CONSTRAINT "bases_reading_pk" PRIMARY KEY ("user_id"))`,
    `CREATE TABLE "draft_presence" (
      "project_id" integer NOT NULL,
      "user_id" integer NOT NULL,
      "target" text NOT NULL,
      "seen_at" TIMESTAMP WITH TIME ZONE NOT NULL,
      CONSTRAINT "draft_presence_pk" PRIMARY KEY ("project_id", "user_id"))`,
    `ALTER TABLE "bases_reading" ADD CONSTRAINT "bases_reading_user_id_fk"
      FOREIGN KEY ("user_id") REFERENCES "app_user"("id") ON DELETE CASCADE ON UPDATE NO ACTION`,
    `ALTER TABLE "bases_reading" ADD CONSTRAINT "bases_reading_file_id_fk"
      FOREIGN KEY ("file_id") REFERENCES "stored_file"("id") ON DELETE NO ACTION ON UPDATE NO ACTION`,
    `ALTER TABLE "bases_reading" ADD CONSTRAINT "bases_reading_convocatoria_id_fk"
      FOREIGN KEY ("convocatoria_id") REFERENCES "convocatoria"("id") ON DELETE CASCADE ON UPDATE NO ACTION`,
    `ALTER TABLE "draft_presence" ADD CONSTRAINT "draft_presence_project_id_fk"
      FOREIGN KEY ("project_id") REFERENCES "project"("id") ON DELETE CASCADE ON UPDATE NO ACTION`,
    `ALTER TABLE "draft_presence" ADD CONSTRAINT "draft_presence_user_id_fk"
      FOREIGN KEY ("user_id") REFERENCES "app_user"("id") ON DELETE CASCADE ON UPDATE NO ACTION`,
  ];
}
