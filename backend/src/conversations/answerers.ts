import { EntityManager } from 'typeorm';
import { staffIds, usersHolding } from '#model/users/user.scope';

/** Who is told that a teacher has written: the coordinadores who may answer or, if there are none, the administradores. */
export async function answererIds(
  db: EntityManager,
  mayAnswer: (userId: number) => boolean,
): Promise<number[]> {
  const coordinadores = await usersHolding(db, ['coordinador']).getMany();
  const ids = coordinadores.map(({ id }) => id).filter(mayAnswer);
  return ids.length > 0 ? ids : (await staffIds(db)).filter(mayAnswer);
}
