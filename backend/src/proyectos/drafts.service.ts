import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { FilesService } from '#files/files.service';
import { statusFor, unlessOpen } from '#model/convocatorias/convocatoria.lifecycle';
import { visibleConvocatorias } from '#model/convocatorias/convocatoria.scope';
import { currentForm } from '#model/convocatorias/current-form';
import type { FormDefinition } from '#model/convocatorias/form';
import { LateApplicant } from '#model/convocatorias/late-applicant.entity';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import { Attachment } from '#model/proyectos/attachment.entity';
import { emptyContent, type ProjectContent } from '#model/proyectos/content';
import { onCase, readCase } from '#model/proyectos/project-case';
import { workingCopyStamp } from '#model/proyectos/project-stamp';
import { Project } from '#model/proyectos/project.entity';
import { unlessDeletable } from '#model/proyectos/project.rules';
import { isAuthor } from '#model/proyectos/project.scope';
import { WorkingCopy } from '#model/proyectos/working-copy.entity';
import { User } from '#model/users/user.entity';
import { requirePresentador } from '#model/users/user.scope';
import { NoticesService } from '#notifications/notices.service';
import { type Actor, isStaff } from '#platform/access/actor';
import { lockShared } from '#platform/database/locks';
import { forbidden, found } from '#platform/http/api-error';
import { randomToken } from '#platform/keys/digest';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { LIMITS } from '#platform/limits';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { projectNews } from '#work/project-news';
import { type CarriedOver, copiedFrom } from './content/carry-over.js';
import { progressOf } from './content/content-rules.js';
import { withoutInactiveRecords } from './content/offered-records.js';
import { versionOf, workingCopyOf } from './content/stored-content.js';
import type { CreateProjectDto } from './project.dto.js';

@Injectable()
export class DraftsService {
  constructor(
    private readonly db: EntityManager,
    private readonly files: FilesService,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
  ) {}

  /** It starts from another of the caller's projects, or with its owner's centre and family. */
  create(
    actor: Actor,
    { projectTypeId, title, copyFromId, ownerId = actor.userId }: CreateProjectDto,
  ): Promise<number> {
    return this.db.transaction(async (tx) => {
      const onBehalf = ownerId !== actor.userId;
      if (onBehalf && !isStaff(actor))
        throw forbidden('forbidden', 'Solo la coordinación presenta en nombre de otra persona.');
      const owner = onBehalf
        ? await requirePresentador(tx, 'ownerId', ownerId)
        : await tx.findOneByOrFail(User, { id: ownerId });
      const convocatoriaId = await lockOpenConvocatoriaOf(tx, actor, projectTypeId, ownerId);
      const form = await currentForm(tx, projectTypeId);
      const { content, changes } = await withoutInactiveRecords(
        tx,
        form.definition,
        copyFromId ? await copyOf(tx, actor, copyFromId, form.definition) : blankFor(owner),
      );
      content.title = title ?? content.title;

      const { id } = await tx.save(Project, {
        ...{ convocatoriaId, projectTypeId, ownerId, createdAt: actor.at },
        filedById: onBehalf ? actor.userId : null,
        status: 'borrador',
        alias: randomToken().slice(0, 8).toUpperCase(),
        ...draftColumnsOf(form.definition, content),
      });
      await tx.insert(WorkingCopy, {
        ...content,
        projectId: id,
        formVersionId: form.id,
        formChanges: changes,
        version: 1,
        savedAt: actor.at,
      });
      await this.audit.onProject(tx, actor, 'proyecto.create', id, {
        ...(onBehalf && { aboutId: ownerId, note: 'La coordinación lo redacta en su nombre.' }),
      });
      if (onBehalf) {
        const news = projectNews(
          { id, title: content.title },
          'Borrador empezado en tu nombre',
          'La coordinación lo ha empezado y tú figuras como responsable. Aún no está presentado.',
        );
        await this.notices.notify(tx, actor.at, [ownerId], news);
      }
      return id;
    });
  }

  delete(actor: Actor, id: number, seen?: Seen): Promise<void> {
    return onCase(this.db, actor, id, async (tx, { project, facts }) => {
      refuseWith(unlessDeletable(facts));
      requireSeen(seen, workingCopyStamp(await workingCopyOf(tx, id)), 'El borrador');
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

/** What a draft's row repeats from its working copy. */
export function draftColumnsOf(
  form: FormDefinition,
  content: ProjectContent,
): Pick<Project, 'title' | 'progress'> {
  return {
    title: [...content.title.trim()].slice(0, LIMITS.titleCharacters).join(''),
    progress: progressOf(form, content),
  };
}

function blankFor({ educationalCenterId, professionalFamilyId }: User): CarriedOver {
  return {
    content: {
      ...emptyContent(),
      centerId: educationalCenterId,
      familyIds: professionalFamilyId ? [professionalFamilyId] : [],
    },
    changes: [],
  };
}

async function copyOf(
  tx: EntityManager,
  actor: Actor,
  sourceId: number,
  form: FormDefinition,
): Promise<CarriedOver> {
  const { project } = await readCase(tx, actor, sourceId);
  if (!isAuthor(actor, project))
    throw forbidden('forbidden', 'Solo puedes partir de un proyecto tuyo.');
  const source = project.versionInForceId
    ? await versionOf(tx, project.versionInForceId)
    : await workingCopyOf(tx, sourceId);
  return copiedFrom(source, source.formVersion.definition, form);
}

async function lockOpenConvocatoriaOf(
  tx: EntityManager,
  actor: Actor,
  projectTypeId: number,
  userId: number,
): Promise<number> {
  const { convocatoriaId } = found(
    await tx.findOneBy(ProjectType, { id: projectTypeId }),
    'la modalidad',
  );
  await lockShared(tx, 'convocatoria', convocatoriaId);
  // Joined again: the type may have gone while this waited for the lock.
  const convocatoria = await visibleConvocatorias(tx, actor)
    .innerJoin(ProjectType, 'type', 'type.convocatoriaId = convocatoria.id')
    .andWhere('type.id = :projectTypeId', { projectTypeId })
    .getOne();
  const late = await tx.findOneBy(LateApplicant, { convocatoriaId, userId });
  refuseWith(unlessOpen(statusFor(found(convocatoria, 'la modalidad'), actor.at, late?.until)));
  return convocatoriaId;
}
