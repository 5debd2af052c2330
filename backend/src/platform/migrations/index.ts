import { readdir } from 'node:fs/promises';
import type { SqlMigration } from '#platform/database/sql-migration';

type Migration = new () => SqlMigration;

const files = (await readdir(new URL('.', import.meta.url))).filter((name) =>
  /^\d+-[a-z-]+\.[jt]s$/.test(name),
);
const modules = files
  .sort()
  .map((name) => import(`./${name}`) as Promise<Record<string, Migration>>);

/** Every file of this folder exports one migration, and its name starts with its place in time. */
export const MIGRATIONS = (await Promise.all(modules)).flatMap((module) => Object.values(module));
