import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { SignIn } from './sign-in.entity.js';

const HOUR_MS = 3_600_000;

export const SESSION_LIFETIME_MS = 12 * HOUR_MS;
const SESSION_IDLE_MS = 2 * HOUR_MS;

/** A session last active at or before this instant has ended. */
export function idleCutoff(now: Date): Date {
  return new Date(now.getTime() - SESSION_IDLE_MS);
}

export function openSignIns(db: EntityManager, now: Date): SelectQueryBuilder<SignIn> {
  return db
    .createQueryBuilder(SignIn, 'signIn')
    .where('signIn.expiresAt > :now AND signIn.lastActiveAt > :cutoff', {
      now,
      cutoff: idleCutoff(now),
    });
}
