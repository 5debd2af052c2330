import { EntityManager, IsNull } from 'typeorm';
import type { CommitteeMember } from '#model/convocatorias/convocatoria.entity';
import { User } from '#model/users/user.entity';
import { invalidFields } from '#platform/http/api-error';

/** The committee to store, given the one that was sent and the one that the call has. */
export async function committeeFrom(
  db: EntityManager,
  sent: readonly CommitteeMember[],
  stored: readonly CommitteeMember[] = [],
): Promise<CommitteeMember[]> {
  const committee = sent.map(({ name, position, userId }) => {
    const account =
      userId === undefined ? stored.find((member) => member.name === name)?.userId : userId;
    return { name, position, ...(account && { userId: account }) };
  });
  for (const [index, { userId }] of committee.entries()) {
    if (!userId) continue;
    const field = `committee.${index}.userId`;
    if (committee.findIndex((member) => member.userId === userId) < index)
      throw invalidFields({ [field]: 'Esa cuenta ya es de otro miembro de la comisión.' });
    const isNew = !stored.some((member) => member.userId === userId);
    if (isNew && !(await db.existsBy(User, { id: userId, deactivatedAt: IsNull() })))
      throw invalidFields({ [field]: 'Elige una cuenta activa.' });
  }
  return committee;
}
