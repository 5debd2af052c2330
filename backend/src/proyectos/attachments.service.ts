import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { type FileDto, toFileDto } from '#files/file.dto';
import { FilesService, type ReceivedFile } from '#files/files.service';
import type { StoredFile } from '#model/files/stored-file.entity';
import { Filing } from '#model/filings/filing.entity';
import { Attachment } from '#model/proyectos/attachment.entity';
import { isBlindTo } from '#model/proyectos/blind-review';
import { lockCase, type ProjectCase, readCase } from '#model/proyectos/project-case';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { unlessEditable, unlockedTargets } from '#model/proyectos/project.rules';
import { isAuthor, seesOutcomeOf } from '#model/proyectos/project.scope';
import type { Actor } from '#platform/access/actor';
import { Config } from '#platform/config/config';
import { conflict, found } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { LIMITS } from '#platform/limits';
import { pictureIdsOf } from '#proyectos/content/references';
import { type CleanFile, ReadersFiles } from './blind/readers-files.service.js';
import { attachedFiles } from './content/content-view.js';
import { fileIdsOf, takesFiles } from './content/references.js';
import { workingCopyOf } from './content/stored-content.js';

type Place = Pick<Attachment, 'projectId' | 'forFiling'>;

@Injectable()
export class AttachmentsService {
  constructor(
    private readonly db: EntityManager,
    private readonly files: FilesService,
    private readonly readers: ReadersFiles,
    private readonly audit: AuditService,
    private readonly config: Config,
  ) {}

  /** The file becomes part of the project when a save names it. */
  async attach(
    actor: Actor,
    projectId: number,
    receive: () => Promise<ReceivedFile>,
  ): Promise<FileDto> {
    // Checked twice: before taking the bytes, and under the lock, since an upload can be long.
    const before = await readCase(this.db, actor, projectId);
    await requireTakesFiles(this.db, before);
    const stored = await receive();
    const received = {
      ...stored,
      namesAuthor: before.project.blindReview && (await this.files.namesAuthor(stored)),
    };
    return this.db.transaction(async (tx) => {
      await requireTakesFiles(tx, await lockCase(tx, actor, projectId));
      const copy = await workingCopyOf(tx, projectId);
      const form = copy.formVersion.definition;
      const pictures = Math.min(pictureIdsOf(form, copy).length, LIMITS.projectPictures);
      await this.makeRoom(tx, { projectId, forFiling: false }, fileIdsOf(form, copy), pictures);
      return this.register(tx, actor, { projectId, forFiling: false }, received);
    });
  }

  /** The caller holds the project's lock, and has made room. */
  async register(
    tx: EntityManager,
    actor: Actor,
    place: Place,
    received: ReceivedFile,
  ): Promise<FileDto> {
    const file = await this.files.register(tx, actor, received);
    await tx.insert(Attachment, { ...place, fileId: file.id });
    await this.audit.onProject(tx, actor, 'proyecto.attach', place.projectId, { note: file.name });
    return toFileDto(file);
  }

  /** Authors read every upload; anyone else who sees the project, only what was submitted. A blind reader gets a clean copy. */
  async readable(actor: Actor, projectId: number, fileId: number): Promise<StoredFile | CleanFile> {
    const { db } = this;
    const { project } = await readCase(db, actor, projectId);
    if (isBlindTo(actor, project)) return this.readers.copyOf(projectId, fileId);
    const allowed =
      isAuthor(actor, project) ||
      (await submittedFileIds(db, projectId)).includes(fileId) ||
      (seesOutcomeOf(actor, project) && (await filedFileIds(db, projectId)).includes(fileId));
    const [file] = allowed ? await attachedFiles(db, projectId, [fileId]) : [];
    return found(file, 'el archivo');
  }

  /** At the limit, the oldest upload that is in no draft and was never sent gives way. The `pictures` in its texts take no document's place. */
  async makeRoom(
    tx: EntityManager,
    place: Place,
    inDrafts: readonly number[],
    pictures = 0,
  ): Promise<void> {
    const limit = place.forFiling
      ? LIMITS.filingFilesPerProject
      : this.config.attachmentsPerProject;
    const attachments = await tx.find(Attachment, { where: place, order: { fileId: 'ASC' } });
    if (attachments.length < limit + pictures) return;
    const named = [
      ...inDrafts,
      ...(await submittedFileIds(tx, place.projectId)),
      ...(await filedFileIds(tx, place.projectId)),
    ];
    const spare = attachments.find(({ fileId }) => !named.includes(fileId));
    if (!spare) {
      throw conflict('too_many_files', `Un proyecto admite ${limit} archivos como mucho.`);
    }
    await tx.delete(Attachment, spare.fileId);
    await this.files.release(tx, [spare.fileId]);
  }
}

async function requireTakesFiles(db: EntityManager, projectCase: ProjectCase): Promise<void> {
  refuseWith(unlessEditable(projectCase));
  const unlocked = unlockedTargets(projectCase);
  if (
    unlocked &&
    !takesFiles((await workingCopyOf(db, projectCase.project.id)).formVersion.definition, unlocked)
  ) {
    throw conflict('locked', 'La subsanación no pide ningún archivo.');
  }
}

async function submittedFileIds(db: EntityManager, projectId: number): Promise<number[]> {
  const versions = await db.find(ProjectVersion, {
    select: { id: true, fileIds: true },
    where: { projectId },
  });
  return versions.flatMap(({ fileIds }) => fileIds);
}

async function filedFileIds(db: EntityManager, projectId: number): Promise<number[]> {
  const filings = await db.find(Filing, {
    select: { id: true, fileIds: true },
    where: { projectId },
  });
  return filings.flatMap(({ fileIds }) => fileIds);
}
