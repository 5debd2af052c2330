import { StartupError } from '#platform/startup-error';

/** Goes up when an older portal could no longer read the archive. Every earlier one stays readable. */
export const FORMAT_VERSION = 1;
export const FORMAT = 'red-fp-backup';

export const MANIFEST_ENTRY = 'manifest.json';
export const TABLES_FOLDER = 'tables/';
export const tableEntry = (name: string): string => `${TABLES_FOLDER}${name}.txt`;
export const FILES_FOLDER = 'files/';

export interface TableFacts {
  name: string;
  columns: string[];
  rows: number;
}

export interface Manifest {
  format: typeof FORMAT;
  version: number;
  createdAt: string;
  postgres: string;
  demo: boolean;
  /** The fingerprint of SECRET_KEY. The archive does not hold the key itself. */
  keyFingerprint: string;
  /** The schema that the tables have, as the migrations that make it. */
  migrations: string[];
  tables: TableFacts[];
  /** The last value that each has handed out. Null for none. */
  sequences: Record<string, number | null>;
  files: { key: string; size: number; sha256: string }[];
  /** In Spanish: the stored files that were missing or altered when it was made. */
  faults: string[];
}

export function damaged(): StartupError {
  return new StartupError('El archivo está dañado o incompleto, o no es una copia del portal.');
}

export function fromNewerPortal(): StartupError {
  return new StartupError('La copia es de una versión más reciente del portal: actualízalo antes.');
}
