import { type EntityManager, In } from 'typeorm';
import { ProjectVersion } from '../../model/proyectos/project-version.entity.js';
import { Project } from '../../model/proyectos/project.entity.js';
import { WorkingCopy } from '../../model/proyectos/working-copy.entity.js';
import { found } from '../../platform/http/api-error.js';
import { differsFrom } from './submittable.js';

/** With its form. */
export function workingCopyOf(db: EntityManager, projectId: number): Promise<WorkingCopy> {
  return db
    .createQueryBuilder(WorkingCopy, 'copy')
    .innerJoinAndSelect('copy.formVersion', 'form')
    .where('copy.projectId = :projectId', { projectId })
    .getOneOrFail();
}

/** Those of the projects whose working copy differs from their version in force. */
export async function withUnsentChanges(
  db: EntityManager,
  projectIds: readonly number[],
): Promise<Set<number>> {
  const copies = await db.find(WorkingCopy, {
    where: { projectId: In(projectIds) },
    relations: { formVersion: true },
  });
  const inForce = await db
    .createQueryBuilder(ProjectVersion, 'version')
    .innerJoin(Project, 'project', 'project.versionInForceId = version.id')
    .where('project.id = ANY(:projectIds)', { projectIds })
    .getMany();
  const changed = inForce.filter((version) =>
    copies.some(
      (copy) =>
        copy.projectId === version.projectId &&
        differsFrom(copy.formVersion.definition, copy, version),
    ),
  );
  return new Set(changed.map(({ projectId }) => projectId));
}

/** With its form. The id may be a nullable column that the project's state guarantees. */
export function versionOf(db: EntityManager, id: number | null): Promise<ProjectVersion> {
  return db
    .createQueryBuilder(ProjectVersion, 'version')
    .innerJoinAndSelect('version.formVersion', 'form')
    .where('version.id = :id', { id })
    .getOneOrFail();
}

/** With its form. */
export async function numberedVersion(
  db: EntityManager,
  projectId: number,
  number: number,
): Promise<ProjectVersion> {
  return found(
    await db.findOne(ProjectVersion, {
      where: { projectId, number },
      relations: { formVersion: true },
    }),
    'la versión',
  );
}
