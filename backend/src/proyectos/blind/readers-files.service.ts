import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { FilesService } from '#files/files.service';
import type { StoredFile } from '#model/files/stored-file.entity';
import { Attachment } from '#model/proyectos/attachment.entity';
import { concealed, concealedFile, filesShownToReaders } from '#model/proyectos/blind-review';
import { onCase } from '#model/proyectos/project-case';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { notOwn } from '#model/proyectos/project.lifecycle';
import type { Actor } from '#platform/access/actor';
import { conflict, found } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { attachedFiles } from '#proyectos/content/content-view';
import { fileIdsOf } from '#proyectos/content/references';
import { addedDocumentsOf } from './added-documents.js';
import { withoutMetadata } from './without-metadata.js';

export interface CleanFile extends Pick<StoredFile, 'name' | 'mediaType'> {
  bytes: Buffer;
}

/** The files of a project as its readers get them under blind review. */
@Injectable()
export class ReadersFiles {
  constructor(
    private readonly db: EntityManager,
    private readonly files: FilesService,
    private readonly audit: AuditService,
  ) {}

  /** The caller has checked that this reader sees the project. The stored file never changes. */
  async copyOf(projectId: number, fileId: number): Promise<CleanFile> {
    const file = found(await blindlyReadable(this.db, projectId, fileId), 'el archivo');
    const copy = await withoutMetadata(file.name, () => this.files.read(file));
    if (!copy)
      throw conflict(
        'file_not_anonymous',
        'No se han podido quitar de este archivo los datos de su autoría, así que la revisión ciega no permite abrirlo. Avisa a la coordinación para que lo pida en PDF con una subsanación.',
      );
    return { name: concealedFile(file).name, mediaType: file.mediaType, bytes: copy };
  }

  /** The decision is about one file, so one that later replaces it starts hidden again. */
  show(actor: Actor, projectId: number, fileId: number, shown: boolean): Promise<void> {
    return onCase(this.db, actor, projectId, async (tx, projectCase) => {
      refuseWith(notOwn(projectCase.facts));
      const added = await addedDocumentsOf(tx, actor, projectCase);
      const document = found(
        added.find(({ file }) => file.id === fileId),
        'el documento',
      );
      if (document.shown === shown) return;
      await tx.update(Attachment, fileId, { shownToReaders: shown });
      await this.audit.onProject(tx, actor, 'proyecto.show-document', projectId, {
        note: `«${document.title}» ${shown ? 'se muestra' : 'se oculta'} a quienes evalúan.`,
      });
    });
  }
}

async function blindlyReadable(
  db: EntityManager,
  projectId: number,
  fileId: number,
): Promise<StoredFile | undefined> {
  const versions = await db.find(ProjectVersion, {
    where: { projectId },
    relations: { formVersion: true },
  });
  const released = await filesShownToReaders(db, projectId, ...versions);
  const shown = versions.some((version) => {
    const form = version.formVersion.definition;
    return fileIdsOf(form, concealed(form, version, released)).includes(fileId);
  });
  return shown ? (await attachedFiles(db, projectId, [fileId]))[0] : undefined;
}
