import type { EntityManager } from 'typeorm';
import { ProjectVersion } from '../../model/proyectos/project-version.entity.js';
import { WorkingCopy } from '../../model/proyectos/working-copy.entity.js';

/** With its form. */
export function workingCopyOf(db: EntityManager, projectId: number): Promise<WorkingCopy> {
  return db
    .createQueryBuilder(WorkingCopy, 'copy')
    .innerJoinAndSelect('copy.formVersion', 'form')
    .where('copy.projectId = :projectId', { projectId })
    .getOneOrFail();
}

/** With its form. The id may be a nullable column that the project's state guarantees. */
export function versionOf(db: EntityManager, id: number | null): Promise<ProjectVersion> {
  return db
    .createQueryBuilder(ProjectVersion, 'version')
    .innerJoinAndSelect('version.formVersion', 'form')
    .where('version.id = :id', { id })
    .getOneOrFail();
}
