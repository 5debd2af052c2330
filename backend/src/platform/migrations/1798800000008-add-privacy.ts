import { SqlMigration } from '#platform/database/sql-migration';

export class AddPrivacy1798800000008 extends SqlMigration {
  protected readonly statements = [
    `ALTER TABLE "convocatoria" ADD "privacy_notice" text NOT NULL DEFAULT ''`,
    `ALTER TABLE "convocatoria" ADD "anonymised_at" TIMESTAMP WITH TIME ZONE`,
    `CREATE OR REPLACE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        IF current_setting('red_fp.anonymising', true) IS DISTINCT FROM 'on' OR TG_OP = 'TRUNCATE' THEN
          RAISE EXCEPTION 'rows of % cannot be changed', TG_TABLE_NAME;
        END IF;
        IF TG_OP = 'DELETE' THEN RETURN OLD; END IF;
        RETURN NEW;
      END $$`,
  ];
}
