import { SqlMigration } from '../database/sql-migration.js';

/** What the entities cannot declare: search without accents, the session store, and immutability. */
export class GuardRecords1798181699263 extends SqlMigration {
  protected readonly statements = [
    `CREATE EXTENSION IF NOT EXISTS unaccent`,
    `CREATE TABLE session (sid text PRIMARY KEY, sess json NOT NULL, expire timestamptz NOT NULL)`,
    `CREATE INDEX session_expire_idx ON session (expire)`,
    `CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN RAISE EXCEPTION 'rows of % cannot be changed', TG_TABLE_NAME; END $$`,
    `CREATE TRIGGER immutable BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_entry
      FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()`,
    `CREATE TRIGGER immutable BEFORE UPDATE OR DELETE ON project_version
      FOR EACH ROW EXECUTE FUNCTION refuse_change()`,
    `CREATE TRIGGER immutable BEFORE UPDATE ON form_version
      FOR EACH ROW EXECUTE FUNCTION refuse_change()`,
    `CREATE TRIGGER immutable BEFORE UPDATE ON stored_file
      FOR EACH ROW EXECUTE FUNCTION refuse_change()`,
  ];
}
