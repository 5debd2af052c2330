import type { EntityManager } from 'typeorm';
import { AwaitedCoauthor } from '#model/proyectos/awaited-coauthor.entity';

export function awaitedIn(db: EntityManager, projectId: number): Promise<AwaitedCoauthor[]> {
  return db.find(AwaitedCoauthor, { where: { projectId }, order: { id: 'ASC' } });
}

export function awaitedAt(db: EntityManager, email: string): Promise<AwaitedCoauthor[]> {
  return db.find(AwaitedCoauthor, { where: { email }, order: { projectId: 'ASC' } });
}

export async function startAwaiting(
  tx: EntityManager,
  { projectId, email, name, invitedById }: Omit<AwaitedCoauthor, 'id'>,
): Promise<void> {
  const invitation = { projectId, email, name, invitedById };
  await tx
    .createQueryBuilder()
    .insert()
    .into(AwaitedCoauthor)
    .values(invitation)
    .orIgnore()
    .execute();
}

/** Resolves to whether it was still waiting. */
export async function stopAwaiting(
  tx: EntityManager,
  { projectId, id }: Pick<AwaitedCoauthor, 'projectId' | 'id'>,
): Promise<boolean> {
  return Boolean((await tx.delete(AwaitedCoauthor, { projectId, id })).affected);
}
