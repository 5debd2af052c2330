import { classesIn } from '#platform/classes-in';
import type { SqlMigration } from '#platform/database/sql-migration';

/** Each file of this folder exports one migration, and its name starts with its place in time. */
export const MIGRATIONS = await classesIn<new () => SqlMigration>(
  new URL('.', import.meta.url),
  /^\d+-[a-z-]+\.[jt]s$/,
);
