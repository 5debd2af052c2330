// Invitations to write a project that wait for an account to prove the address and be able to write.
// They give no access, so they are kept apart from `coauthor`, which every visibility scope reads.
import type { EntityManager } from 'typeorm';

export interface AwaitedCoauthor {
  id: number;
  projectId: number;
  email: string;
  /** As the inviter typed it. */
  name: string;
  invitedById: number;
}

const SELECT = `SELECT id, project_id AS "projectId", email, name, invited_by_id AS "invitedById"
  FROM awaited_coauthor`;

export function awaitedIn(db: EntityManager, projectId: number): Promise<AwaitedCoauthor[]> {
  return db.query(`${SELECT} WHERE project_id = $1 ORDER BY id`, [projectId]);
}

export function awaitedAt(db: EntityManager, email: string): Promise<AwaitedCoauthor[]> {
  return db.query(`${SELECT} WHERE email = $1 ORDER BY project_id`, [email]);
}

export async function startAwaiting(
  tx: EntityManager,
  { projectId, email, name, invitedById }: Omit<AwaitedCoauthor, 'id'>,
): Promise<void> {
  await tx.query(
    `INSERT INTO awaited_coauthor (project_id, email, name, invited_by_id) VALUES ($1, $2, $3, $4)
     ON CONFLICT DO NOTHING`,
    [projectId, email, name, invitedById],
  );
}

/** Resolves to whether it was still waiting. */
export async function stopAwaiting(
  tx: EntityManager,
  { projectId, id }: Pick<AwaitedCoauthor, 'projectId' | 'id'>,
): Promise<boolean> {
  const [, deleted] = await tx.query<[unknown, number]>(
    'DELETE FROM awaited_coauthor WHERE project_id = $1 AND id = $2',
    [projectId, id],
  );
  return deleted > 0;
}
