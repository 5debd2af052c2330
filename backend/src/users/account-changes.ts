// Writes to an account that several commands share. The caller holds the account's lock.
import { type EntityManager, IsNull, MoreThanOrEqual, Not } from 'typeorm';
import { requireCenters } from '#model/master-records/references';
import { AccessLink } from '#model/users/access-link.entity';
import { ApiToken } from '#model/users/api-token.entity';
import { CalendarFeed } from '#model/users/calendar-feed.entity';
import { FormerCenter } from '#model/users/former-center.entity';
import { RegistrationCode } from '#model/users/registration-code.entity';
import { SignIn } from '#model/users/sign-in.entity';
import { activeRolesOf, RoleAssignment, User } from '#model/users/user.entity';
import { workingAdministradores } from '#model/users/user.scope';
import { conflict, found } from '#platform/http/api-error';

/**
 * With its role assignments. A deleted account is not found. Whatever may end an account's access
 * locks it `wholly`, which also waits for everyone who is making it an owner or giving it a seat.
 */
export async function lockAccount(
  tx: EntityManager,
  id: number | null,
  { wholly = false } = {},
): Promise<User> {
  const stored = await tx.findOne(User, {
    where: { id: id ?? 0, deletedAt: IsNull() },
    lock: { mode: wholly ? 'pessimistic_write' : 'for_no_key_update' },
  });
  const user = found(stored, 'la cuenta');
  user.roleAssignments = await tx.findBy(RoleAssignment, { userId: user.id });
  return user;
}

/** The caller holds the `administradores` lock, taken before the account's. */
export async function requireAnotherAdministrador(tx: EntityManager, user: User): Promise<void> {
  if (!activeRolesOf(user).includes('administrador')) return;
  if (await workingAdministradores(tx).andWhere('user.id <> :id', { id: user.id }).getExists())
    return;
  throw conflict(
    'last_administrador',
    'Es la única cuenta de administrador con contraseña: nombra antes a otra que la tenga.',
  );
}

export async function moveToCenter(
  tx: EntityManager,
  user: User,
  centerId: number | null | undefined,
  at: Date,
): Promise<void> {
  if (centerId === undefined || centerId === user.educationalCenterId) return;
  await requireCenters(tx, 'educationalCenterId', centerId);
  if (user.educationalCenterId)
    await tx.insert(FormerCenter, {
      userId: user.id,
      centerId: user.educationalCenterId,
      leftAt: at,
    });
  await tx.update(User, user.id, { educationalCenterId: centerId });
}

/** Ends the account's sessions, but for one, and voids every token and link that would let someone in. */
export async function shutOut(tx: EntityManager, userId: number, keptSignInId = 0): Promise<void> {
  await tx.delete(SignIn, { userId, id: Not(keptSignInId) });
  await tx.delete(ApiToken, { userId });
  await tx.delete(CalendarFeed, { userId });
  await tx.delete(AccessLink, { userId, purpose: Not('email_verification') });
}

/**
 * Whoever loses their authority must not keep it through the links and codes that they made.
 * Resolves to how many codes there were.
 */
export async function revokeGrantsOf(tx: EntityManager, userId: number, at: Date): Promise<number> {
  await tx.delete(AccessLink, { issuedById: userId, sentTo: IsNull() });
  // The links that they have read in the mail queue are voided too.
  await tx.query(
    `DELETE FROM access_link link USING audit_entry entry JOIN mail ON mail.id = entry.subject_id
      WHERE entry.action = 'mail.read' AND entry.actor_id = $1
        AND link.user_id = mail.user_id AND link.expires_at = mail.link_expires_at`,
    [userId],
  );
  const { affected = 0 } = await tx.update(
    RegistrationCode,
    { createdById: userId, revokedAt: IsNull(), expiresAt: MoreThanOrEqual(at) },
    { revokedAt: at },
  );
  return affected;
}
