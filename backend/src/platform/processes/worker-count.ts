import os from 'node:os';

/** Past this many, one PostgreSQL server on the same machine is the limit. */
const MOST_BY_DEFAULT = 4;
/** A worker at its peak, with the processes that draw its PDFs, and its share of the database. */
const BYTES_PER_WORKER = 900 * 2 ** 20;
/** PostgreSQL allows 100 unless it is told otherwise, and commands and backups need some too. */
const CONNECTIONS_IN_ALL = 80;

interface Machine {
  cores: number;
  bytes: number;
}

function thisMachine(): Machine {
  // A container's limit, where there is one.
  const bytes = Math.min(process.constrainedMemory() || Infinity, os.totalmem());
  return { cores: os.availableParallelism(), bytes };
}

/** How many processes answer requests when WORKERS does not say. */
export function usualWorkers({ cores, bytes } = thisMachine()): number {
  return Math.max(1, Math.min(cores, MOST_BY_DEFAULT, Math.floor(bytes / BYTES_PER_WORKER)));
}

/** The size of each worker's pool, when there are several. */
export function connectionsPerWorker(workers: number): number {
  return Math.max(3, Math.min(10, Math.floor(CONNECTIONS_IN_ALL / workers)));
}
