import { SqlMigration } from '../database/sql-migration.js';

export class IndexProjectLists1798230000000 extends SqlMigration {
  protected readonly statements = [
    `CREATE EXTENSION IF NOT EXISTS pg_trgm`,
    // An index needs an immutable function, which unaccent is once its dictionary is named.
    `CREATE FUNCTION searchable(text) RETURNS text LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
      RETURN lower(unaccent('unaccent'::regdictionary, $1) COLLATE "es-x-icu")`,
    `CREATE INDEX project_words_idx ON project
      USING gin (searchable(title || ' ' || alias || ' ' || coalesce(registry_number::text, '')) gin_trgm_ops)`,
    `CREATE INDEX app_user_words_idx ON app_user
      USING gin (searchable(first_name || ' ' || last_name) gin_trgm_ops)`,
    `CREATE INDEX educational_center_words_idx ON educational_center
      USING gin (searchable(name) gin_trgm_ops)`,
    `CREATE INDEX project_newest_idx ON project (created_at DESC NULLS LAST, id DESC)`,
    `CREATE INDEX project_newest_in_call_idx ON project (convocatoria_id, created_at DESC NULLS LAST, id DESC)`,
    `CREATE INDEX project_center_idx ON project (center_id, convocatoria_id)`,
  ];
}
