import type { EntityManager } from 'typeorm';
import { lockProject } from '#model/proyectos/project-case';
import { Project } from '#model/proyectos/project.entity';

/** For work that has no actor to see it. It is read again under its lock, with its owner, and may be gone. */
export async function lockedProject(tx: EntityManager, id: number): Promise<Project | null> {
  const project = await tx.findOneBy(Project, { id });
  if (!project) return null;
  await lockProject(tx, project);
  return tx.findOne(Project, { where: { id }, relations: { owner: true } });
}
