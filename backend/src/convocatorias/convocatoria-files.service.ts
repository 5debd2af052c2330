import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { type FileDto, toFileDto } from '#files/file.dto';
import { FilesService, type ReceivedFile } from '#files/files.service';
import {
  ConvocatoriaFile,
  type ConvocatoriaFileKind,
} from '#model/convocatorias/convocatoria-file.entity';
import { unlessEditable } from '#model/convocatorias/convocatoria.lifecycle';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import type { StoredFile } from '#model/files/stored-file.entity';
import type { Actor } from '#platform/access/actor';
import { found } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { lockConvocatoria } from './lock-convocatoria.js';

@Injectable()
export class ConvocatoriaFilesService {
  constructor(
    private readonly db: EntityManager,
    private readonly files: FilesService,
    private readonly audit: AuditService,
  ) {}

  async add(
    actor: Actor,
    convocatoriaId: number,
    kind: ConvocatoriaFileKind,
    receive: () => Promise<ReceivedFile>,
  ): Promise<FileDto> {
    // Checked twice: before taking the bytes, and under the lock, since an upload can be long.
    refuseWith(unlessEditable(await visibleConvocatoria(this.db, actor, convocatoriaId)));
    const received = await receive();
    return this.db.transaction(async (tx) => {
      refuseWith(unlessEditable(await lockConvocatoria(tx, actor, convocatoriaId)));
      const file = await this.files.register(tx, actor, received);
      await tx.insert(ConvocatoriaFile, { convocatoriaId, fileId: file.id, kind });
      await this.audit.record(tx, actor, 'convocatoria.add-file', {
        subjectId: convocatoriaId,
        note: file.name,
      });
      return toFileDto(file);
    });
  }

  /** Only a document of the bases: a template stays, since older versions of a form name it. */
  remove(actor: Actor, convocatoriaId: number, fileId: number): Promise<void> {
    return this.db.transaction(async (tx) => {
      refuseWith(unlessEditable(await lockConvocatoria(tx, actor, convocatoriaId)));
      const { file } = found(
        await tx.findOne(ConvocatoriaFile, {
          where: { convocatoriaId, fileId, kind: 'bases' },
          relations: { file: true },
        }),
        'el archivo',
      );
      await this.drop(tx, { convocatoriaId, fileId });
      await this.audit.record(tx, actor, 'convocatoria.remove-file', {
        subjectId: convocatoriaId,
        note: file.name,
      });
    });
  }

  async readable(actor: Actor, convocatoriaId: number, fileId: number): Promise<StoredFile> {
    await visibleConvocatoria(this.db, actor, convocatoriaId);
    return found(
      await this.db.findOne(ConvocatoriaFile, {
        where: { convocatoriaId, fileId },
        relations: { file: true },
      }),
      'el archivo',
    ).file;
  }

  /** A stored file goes with the last call that has it. */
  async drop(tx: EntityManager, which: { convocatoriaId: number; fileId?: number }): Promise<void> {
    for (const { convocatoriaId, fileId } of await tx.findBy(ConvocatoriaFile, which)) {
      await tx.delete(ConvocatoriaFile, { convocatoriaId, fileId });
      if (!(await tx.existsBy(ConvocatoriaFile, { fileId })))
        await this.files.release(tx, [fileId]);
    }
  }
}
