import type { EntityManager } from 'typeorm';
import { activeRolesOf, type User } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { givingWay } from '#platform/database/giving-way';
import { lockExclusive } from '#platform/database/locks';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { lockAccount } from './account-changes.js';
import { accountStamp } from './account-stamp.js';
import { requireManages } from './user-management.rules.js';

/** How every command of staff on an account begins. */
export function onAccount<Result>(
  db: EntityManager,
  actor: Actor,
  { id, seen }: { id: number; seen: Seen },
  work: (tx: EntityManager, user: User) => Promise<Result>,
): Promise<Result> {
  return givingWay(db, async (tx) => {
    await lockExclusive(tx, 'administradores');
    const user = await lockAccount(tx, id, { wholly: true });
    requireManages(actor, activeRolesOf(user));
    requireSeen(seen, await accountStamp(tx, user), 'La cuenta');
    return work(tx, user);
  });
}
