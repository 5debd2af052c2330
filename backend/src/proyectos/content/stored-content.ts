import { type EntityManager, In } from 'typeorm';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { Project } from '#model/proyectos/project.entity';
import { WorkingCopy } from '#model/proyectos/working-copy.entity';
import { readExisting } from '#platform/database/fast-reads';
import { prepared } from '#platform/database/prepared';
import { found } from '#platform/http/api-error';
import { differsFrom } from './submittable.js';

/** Loads it together with its form. */
export function workingCopyOf(db: EntityManager, projectId: number): Promise<WorkingCopy> {
  return readExisting(
    db,
    db
      .createQueryBuilder(WorkingCopy, 'copy')
      .innerJoinAndSelect('copy.formVersion', 'form')
      .where('copy.projectId = :projectId', { projectId }),
  );
}

/** Finds which of these projects have a working copy that differs from their version in force. */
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

/** Loads it together with its form. The id may be a nullable column that the project's state guarantees. */
export function versionOf(db: EntityManager, id: number | null): Promise<ProjectVersion> {
  return readExisting(
    db,
    db
      .createQueryBuilder(ProjectVersion, 'version')
      .innerJoinAndSelect('version.formVersion', 'form')
      .where('version.id = :id', { id }),
  );
}

/** Loads it together with its form. */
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

/** Writes an autosave. The caller holds the project's lock. */
export async function storeCopy(tx: EntityManager, copy: WorkingCopy): Promise<void> {
  const { projectId, version, lastSaveDigest, savedAt, title, centerId, familyIds } = copy;
  const { answers, team, partners, budget, documents, requestedDocuments, writings } = copy;
  await prepared(
    tx,
    `UPDATE working_copy SET version = $2, last_save_digest = $3, saved_at = $4, title = $5, center_id = $6, family_ids = $7,
       answers = $8, team = $9, partners = $10, budget = $11, documents = $12, requested_documents = $13, writings = $14
     WHERE project_id = $1`,
    [
      ...[projectId, version, lastSaveDigest, savedAt, title, centerId, familyIds],
      ...[answers, team, partners, budget, documents, requestedDocuments, writings].map((part) =>
        JSON.stringify(part),
      ),
    ],
  );
}
