import { type EntityManager, IsNull, Not } from 'typeorm';
import { SecondFactor } from '#model/users/second-factor.entity';
import { activeRolesOf, type User } from '#model/users/user.entity';
import { stampOf } from '#platform/saves/seen';

/** The stamp of what Editar Perfil shows. */
export function profileStamp(user: User): string {
  const { id, firstName, lastName, email, phone, educationalCenterId, professionalFamilyId } = user;
  return stampOf([
    id,
    firstName,
    lastName,
    email,
    phone,
    educationalCenterId,
    professionalFamilyId,
  ]);
}

/** The stamp of what Usuarios shows. The user needs `roleAssignments` loaded. */
export function managedStamp(user: User, totpEnabled: boolean): string {
  const { id, firstName, lastName, username, email, emailStatus, holdsEmail } = user;
  return stampOf({
    ...{ id, firstName, lastName, username, email, emailStatus, holdsEmail, totpEnabled },
    vouchedBy: user.emailVouchedBy,
    roles: activeRolesOf(user),
    center: user.educationalCenterId,
    expertise: user.expertiseFamilyIds,
    isActive: !user.deactivatedAt,
  });
}

export async function accountStamp(db: EntityManager, user: User): Promise<string> {
  const totp = { userId: user.id, confirmedAt: Not(IsNull()) };
  return managedStamp(user, await db.existsBy(SecondFactor, totp));
}
