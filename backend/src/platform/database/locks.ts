import type { EntityManager } from 'typeorm';

/**
 * Advisory locks. The numbers are shared with running replicas, so they never change.
 * A project command takes, in this order: its call (shared), the project's row, the rows that
 * hang from it, the call's limits, and last the registry counter.
 */
export const LOCKS = {
  migrations: 1,
  portalOnDataFolder: 2,
  administradores: 3,
  convocatoria: 4,
  masterRecords: 5,
  fileCollector: 6,
  sampleData: 7,
  settings: 8,
  convocatoriaLimits: 9,
  deadlineJob: 10,
  convocatoriaLoads: 11,
  fileJobs: 12,
  /** Shared by backups, so that no migration changes the schema under one. */
  backup: 13,
  circulars: 14,
  storeOwner: 20,
  storeAlarms: 21,
  dailyBackup: 22,
  webhooks: 23,
} as const;

type LockName = keyof typeof LOCKS;

/** Held until the transaction ends. */
export async function lockExclusive(tx: EntityManager, name: LockName, id = 0): Promise<void> {
  await tx.query('SELECT pg_advisory_xact_lock($1, $2)', [LOCKS[name], id]);
}

export async function lockShared(tx: EntityManager, name: LockName, id = 0): Promise<void> {
  await tx.query('SELECT pg_advisory_xact_lock_shared($1, $2)', [LOCKS[name], id]);
}

export async function tryLockExclusive(tx: EntityManager, name: LockName): Promise<boolean> {
  const [row] = await tx.query<{ taken: boolean }[]>(
    'SELECT pg_try_advisory_xact_lock($1, 0) AS taken',
    [LOCKS[name]],
  );
  return row?.taken === true;
}
