import { setTimeout as pause } from 'node:timers/promises';
import type { DataSource, EntityManager } from 'typeorm';

/** Well under PostgreSQL's `deadlock_timeout`, so that the other party never notices a cycle. */
const PATIENCE_MS = 200;
const TRIES = 50;
const LOCK_NOT_AVAILABLE = '55P03';
const DEADLOCK = '40P01';

/**
 * A transaction for a command that must take its locks against the usual order, as when it locks
 * an account and then its projects. If it has to wait, it lets go of everything and starts again,
 * so that a submission at the last minute is never the one that fails.
 */
export async function givingWay<Result>(
  database: DataSource,
  work: (tx: EntityManager) => Promise<Result>,
): Promise<Result> {
  for (let tries = 1; tries < TRIES; tries++) {
    try {
      return await database.transaction(async (tx) => {
        await tx.query(`SET LOCAL lock_timeout = ${PATIENCE_MS}`);
        return work(tx);
      });
    } catch (error) {
      const code = (error as { driverError?: { code?: string } } | null)?.driverError?.code;
      if (code !== LOCK_NOT_AVAILABLE && code !== DEADLOCK) throw error;
      await pause(Math.random() * PATIENCE_MS);
    }
  }
  return database.transaction(work);
}
