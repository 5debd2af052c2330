import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { Any, EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { FilesService } from '#files/files.service';
import { toFileJobDto } from '#files/jobs/file-job.dto';
import { EXPORT_KEPT_DAYS, FileJobs } from '#files/jobs/file-jobs.service';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { FileJob } from '#model/files/file-job.entity';
import type { Actor } from '#platform/access/actor';
import { daysAfter } from '#platform/clock/clock';
import { conflict, found } from '#platform/http/api-error';
import type { CallRecordDto, RecordZipDto } from './expediente.dto.js';

/** There is a limit because each export can take as much room as its call's files. */
const KEPT_PER_PERSON = 10;

/** An export is its requester's alone: another administrador may have a stake in one of its projects. */
@Injectable()
export class Expedientes {
  constructor(
    private readonly db: EntityManager,
    private readonly jobs: FileJobs,
    private readonly files: FilesService,
    private readonly audit: AuditService,
  ) {}

  start(actor: Actor, convocatoriaId: number): Promise<CallRecordDto> {
    return this.db.transaction(async (tx) => {
      const convocatoria = await visibleConvocatoria(tx, actor, convocatoriaId);
      if (convocatoria.stage === 'borrador')
        throw conflict('invalid_state', 'La convocatoria es un borrador: aún no tiene expediente.');
      const { job, isNew } = await this.jobs.request(tx, actor, 'export', convocatoriaId);
      if (!isNew) return toDto(job, convocatoria);
      if (
        (await tx.countBy(FileJob, { kind: 'export', requestedById: actor.userId })) >
        KEPT_PER_PERSON
      )
        throw conflict(
          'too_many_exports',
          `Ya tienes ${KEPT_PER_PERSON} exportaciones. Elimina alguna para hacer otra.`,
        );
      await this.audit.record(tx, actor, 'files.export', {
        subjectId: job.id,
        note: convocatoria.title,
      });
      return toDto(job, convocatoria);
    });
  }

  async list({ userId }: Actor): Promise<CallRecordDto[]> {
    const jobs = await this.db.find(FileJob, {
      where: { kind: 'export', requestedById: userId },
      order: { id: 'DESC' },
    });
    const convocatorias = await this.db.find(Convocatoria, {
      select: { id: true, title: true },
      where: { id: Any(jobs.map((job) => job.convocatoriaId as number)) },
    });
    return jobs.map((job) =>
      toDto(job, convocatorias.find(({ id }) => id === job.convocatoriaId) as Convocatoria),
    );
  }

  async download(actor: Actor, id: number, response: Response): Promise<void> {
    const { status, storageKey, result } = await this.own(actor, id);
    if (status !== 'done') throw conflict('invalid_state', 'La exportación no está terminada.');
    const { name, size } = result as RecordZipDto;
    await this.files.send(
      { name, size, storageKey: storageKey as string, mediaType: 'application/zip' },
      response,
    );
  }

  async discard(actor: Actor, id: number): Promise<void> {
    await this.jobs.discard(await this.own(actor, id));
  }

  private async own({ userId }: Actor, id: number): Promise<FileJob> {
    return found(
      await this.db.findOneBy(FileJob, { id, kind: 'export', requestedById: userId }),
      'la exportación',
    );
  }
}

function toDto(job: FileJob, { id, title }: Convocatoria): CallRecordDto {
  return {
    ...toFileJobDto(job),
    convocatoria: { id, name: title },
    result: job.result as RecordZipDto | null,
    expiresAt: job.finishedAt && daysAfter(job.finishedAt, EXPORT_KEPT_DAYS),
  };
}
