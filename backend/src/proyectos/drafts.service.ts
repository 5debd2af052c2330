import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { AuditService } from '../audit/audit.service.js';
import { FormRevised } from '../convocatorias/form-revised.event.js';
import { FilesService } from '../files/files.service.js';
import { statusAt, unlessOpen } from '../model/convocatorias/convocatoria.lifecycle.js';
import { visibleConvocatorias } from '../model/convocatorias/convocatoria.scope.js';
import { currentForm } from '../model/convocatorias/current-form.js';
import { ProjectType } from '../model/convocatorias/project-type.entity.js';
import { Attachment } from '../model/proyectos/attachment.entity.js';
import { lockCase } from '../model/proyectos/project-case.js';
import { Project } from '../model/proyectos/project.entity.js';
import { unlessDeletable } from '../model/proyectos/project.rules.js';
import { WorkingCopy } from '../model/proyectos/working-copy.entity.js';
import { User } from '../model/users/user.entity.js';
import type { Actor } from '../platform/access/actor.js';
import { lockShared } from '../platform/database/locks.js';
import { DomainEvents } from '../platform/events/domain-events.js';
import { found } from '../platform/http/api-error.js';
import { refuseWith } from '../platform/lifecycle/lifecycle.js';
import { progressOf } from './content/content-rules.js';
import { moveDraftsToForm } from './move-drafts.js';
import type { CreateProjectDto } from './project.dto.js';

@Injectable()
export class DraftsService implements OnModuleInit {
  constructor(
    private readonly database: DataSource,
    private readonly files: FilesService,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
  ) {}

  onModuleInit(): void {
    this.events.on(FormRevised, moveDraftsToForm);
  }

  /** It starts with its owner's centre and family. */
  create(actor: Actor, { projectTypeId, title = '' }: CreateProjectDto): Promise<number> {
    return this.database.transaction(async (tx) => {
      const convocatoriaId = await lockOpenCallOf(tx, actor, projectTypeId);
      const form = await currentForm(tx, projectTypeId);
      const owner = await tx.findOneByOrFail(User, { id: actor.userId });
      const content = {
        title,
        centerId: owner.educationalCenterId,
        familyIds: owner.professionalFamilyId ? [owner.professionalFamilyId] : [],
        answers: {},
        budget: [],
      };
      const { id } = await tx.save(
        tx.create(Project, {
          convocatoriaId,
          projectTypeId,
          ownerId: owner.id,
          status: 'borrador',
          title,
          progress: progressOf(form.definition, content),
          createdAt: actor.at,
        }),
      );
      const copy = { projectId: id, formVersionId: form.id, version: 1, savedAt: actor.at };
      await tx.insert(WorkingCopy, { ...content, ...copy });
      await this.audit.record(tx, actor, 'proyecto.create', { subjectId: id, projectId: id });
      return id;
    });
  }

  delete(actor: Actor, id: number): Promise<void> {
    return this.database.transaction(async (tx) => {
      const { project, facts } = await lockCase(tx, actor, id);
      refuseWith(unlessDeletable(facts));
      await this.discard(tx, id);
      await this.audit.record(tx, actor, 'proyecto.delete', { subjectId: id, note: project.title });
    });
  }

  /** The caller holds the draft's lock. */
  async discard(tx: EntityManager, id: number): Promise<void> {
    const attachments = await tx.findBy(Attachment, { projectId: id });
    await tx.delete(Project, id);
    await this.files.release(
      tx,
      attachments.map(({ fileId }) => fileId),
    );
  }
}

async function lockOpenCallOf(
  tx: EntityManager,
  actor: Actor,
  projectTypeId: number,
): Promise<number> {
  const type = found(await tx.findOneBy(ProjectType, { id: projectTypeId }), 'la modalidad');
  await lockShared(tx, 'convocatoria', type.convocatoriaId);
  // Joined again: the type may have gone while this waited for the lock.
  const call = await visibleConvocatorias(tx, actor)
    .innerJoin(ProjectType, 'type', 'type.convocatoriaId = call.id')
    .andWhere('type.id = :projectTypeId', { projectTypeId })
    .getOne();
  refuseWith(unlessOpen(statusAt(found(call, 'la modalidad'), actor.at)));
  return type.convocatoriaId;
}
