import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { EntityManager, IsNull } from 'typeorm';
import { FileDto, toFileDto } from '#files/file.dto';
import { FilesService, type ReceivedFile } from '#files/files.service';
import { MessageFile, ProjectMessage } from '#model/conversations/message.entity';
import { StoredFile } from '#model/files/stored-file.entity';
import { onCase, type ProjectCase, readCase } from '#model/proyectos/project-case';
import type { Actor } from '#platform/access/actor';
import { Clock, daysAfter } from '#platform/clock/clock';
import { conflict, found, invalidFields } from '#platform/http/api-error';
import { LIMITS } from '#platform/limits';
import { requireSide, threadOf } from './thread-views.js';

const UNSENT_DAYS = 7;

@Injectable()
export class MessageFiles {
  constructor(
    private readonly db: EntityManager,
    private readonly files: FilesService,
    private readonly clock: Clock,
  ) {}

  async upload(
    actor: Actor,
    projectId: number,
    receive: () => Promise<ReceivedFile>,
  ): Promise<FileDto> {
    // Checked twice: before taking the bytes, and under the lock, since an upload can be long.
    await requireRoom(this.db, actor, await readCase(this.db, actor, projectId));
    const received = await receive();
    return onCase(this.db, actor, projectId, async (tx, projectCase) => {
      await requireRoom(tx, actor, projectCase);
      const file = await this.files.register(tx, actor, received);
      await tx.insert(MessageFile, { fileId: file.id, projectId });
      return toFileDto(file);
    });
  }

  /** The caller holds the project's lock. */
  async attach(
    tx: EntityManager,
    { userId }: Actor,
    { id, projectId }: Pick<ProjectMessage, 'id' | 'projectId'>,
    fileIds: readonly number[],
  ): Promise<void> {
    for (const fileId of new Set(fileIds)) {
      const unsent = { fileId, projectId, messageId: IsNull() };
      const isOwn = await tx.existsBy(StoredFile, { id: fileId, uploadedById: userId });
      if (!isOwn || !(await tx.update(MessageFile, unsent, { messageId: id })).affected)
        throw invalidFields({
          fileIds: 'Uno de los archivos ya no está disponible: quítalo y vuelve a adjuntarlo.',
        });
    }
  }

  async readable(actor: Actor, projectId: number, fileId: number): Promise<StoredFile> {
    const { project } = await readCase(this.db, actor, projectId);
    const side = requireSide(actor, project);
    const { file, messageId } = found(
      await this.db.findOne(MessageFile, {
        where: { projectId, fileId },
        relations: { file: true },
      }),
      'el archivo',
    );
    const isReadable = messageId
      ? (await threadOf(this.db, project, side)).items.some(({ id }) => id === messageId)
      : file.uploadedById === actor.userId;
    return found(isReadable ? file : null, 'el archivo');
  }

  /** Drops what was never sent, and what a deleted draft has left. */
  @Cron(CronExpression.EVERY_DAY_AT_3AM)
  sweep(): Promise<void> {
    return this.db.transaction(async (tx) => {
      const [dropped] = await tx.query<[{ id: number }[], number]>(
        `DELETE FROM message_file USING stored_file
         WHERE stored_file.id = file_id AND message_id IS NULL AND (project_id IS NULL OR uploaded_at < $1)
         RETURNING file_id AS id`,
        [daysAfter(this.clock.now(), -UNSENT_DAYS)],
      );
      await this.files.release(
        tx,
        dropped.map(({ id }) => id),
      );
    });
  }
}

async function requireRoom(
  db: EntityManager,
  actor: Actor,
  { project }: ProjectCase,
): Promise<void> {
  requireSide(actor, project);
  const own = { projectId: project.id, file: { uploadedById: actor.userId } };
  if ((await db.countBy(MessageFile, own)) >= LIMITS.threadFiles)
    throw conflict(
      'too_many_files',
      `Ya has adjuntado ${LIMITS.threadFiles} archivos en esta conversación, que es el máximo.`,
    );
}
