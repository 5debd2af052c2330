// The caller is read on every request, so that a change of roles or a deactivation counts at once.
import type { DataSource, EntityManager } from 'typeorm';
import { idleCutoff } from '#model/users/sign-in.scope';
import { byPrecedence } from '#platform/access/roles';
import type { Clock } from '#platform/clock/clock';
import { gathered } from '#platform/database/gathered';
import { prepared } from '#platform/database/prepared';
import { sha256 } from '#platform/keys/digest';

const ACCOUNT = `account.id AS "userId",
  ARRAY(SELECT role FROM role_assignment WHERE user_id = account.id AND is_active) AS "activeRoles",
  EXISTS (SELECT FROM second_factor WHERE user_id = account.id AND confirmed_at IS NOT NULL) AS "hasTotp"`;

const BY_SIGN_IN = `SELECT ${ACCOUNT}, sign_in.id AS "signInId", last_active_at AS "lastActiveAt"
  FROM sign_in JOIN app_user account ON account.id = sign_in.user_id
  WHERE sign_in.id = asked.key AND expires_at > $2 AND last_active_at > $3 AND deactivated_at IS NULL`;

const BY_TOKEN = `SELECT ${ACCOUNT}, last_used_at AS "lastActiveAt",
    json_build_object('id', token.id, 'role', role, 'readOnly', read_only) AS token
  FROM api_token token JOIN app_user account ON account.id = token.user_id
  WHERE token_hash = $1 AND expires_at > $2 AND deactivated_at IS NULL`;

function asCaller(user: Express.User | undefined): Express.User | false {
  return user ? { ...user, activeRoles: byPrecedence(user.activeRoles) } : false;
}

export function signInCallers(
  database: DataSource,
  clock: Clock,
): (signInId: number) => Promise<Express.User | false> {
  const find = gathered<number, Express.User>(database, {
    keyType: 'integer',
    sql: BY_SIGN_IN,
    values: () => [clock.wallNow(), idleCutoff(clock.wallNow())],
  });
  return (signInId) => find(signInId).then(asCaller);
}

export async function tokenCaller(
  db: EntityManager,
  token: string,
  now: Date,
): Promise<Express.User | false> {
  const [user] = await prepared<Express.User>(db, BY_TOKEN, [sha256(token), now]);
  return asCaller(user);
}
