import { setTimeout as pause } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import { errorCode } from '#platform/startup-error';

/** Well under PostgreSQL's `deadlock_timeout`, so that the other party never notices a cycle. */
const PATIENCE_MS = 200;
const TRIES = 50;
/** A lock timeout, which PostgreSQL sometimes reports as a cancelled statement, and a deadlock. */
const GAVE_WAY = /^(55P03|57014|40P01)$/;

/**
 * A transaction for a command that must take its locks against the usual order, as when it locks
 * an account and then its projects. If it has to wait, it lets go of everything and starts again,
 * so that a submission at the last minute is never the one that fails.
 */
export async function givingWay<Result>(
  db: EntityManager,
  work: (tx: EntityManager) => Promise<Result>,
): Promise<Result> {
  for (let tries = 1; tries < TRIES; tries++) {
    try {
      return await db.transaction(async (tx) => {
        await tx.query(`SET LOCAL lock_timeout = ${PATIENCE_MS}`);
        return work(tx);
      });
    } catch (error) {
      if (!GAVE_WAY.test(errorCode(error) ?? '')) throw error;
      await pause(Math.random() * PATIENCE_MS);
    }
  }
  return db.transaction(work);
}
