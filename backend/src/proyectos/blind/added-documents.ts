import { type EntityManager, In } from 'typeorm';
import { toFileDto } from '#files/file.dto';
import { Attachment } from '#model/proyectos/attachment.entity';
import { MAIN_SLOT } from '#model/proyectos/content';
import type { ProjectCase } from '#model/proyectos/project-case';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { type Actor, may } from '#platform/access/actor';
import type { AddedDocumentDto } from '#proyectos/project.dto';

/** The files that subsanaciones added to a blind project, for the staff who decide who reads them. */
export async function addedDocumentsOf(
  db: EntityManager,
  actor: Actor,
  { project, facts }: ProjectCase,
): Promise<AddedDocumentDto[]> {
  if (!project.blindReview || facts.isOwn || !may(actor, 'proyectos.admit')) return [];
  const versions = await db.find(ProjectVersion, {
    select: { id: true, documents: true, requestedDocuments: true },
    where: { projectId: project.id },
  });
  const titles = new Map(
    versions.flatMap(({ requestedDocuments, documents }) =>
      requestedDocuments.map(({ id, title }) => [documents[id]?.[MAIN_SLOT] ?? 0, title] as const),
    ),
  );
  const attachments = await db.find(Attachment, {
    where: { projectId: project.id, fileId: In([...titles.keys()]) },
    relations: { file: true },
    order: { fileId: 'ASC' },
  });
  return attachments.map(({ file, shownToReaders }) => ({
    title: titles.get(file.id) ?? '',
    file: toFileDto(file),
    shown: shownToReaders,
  }));
}
