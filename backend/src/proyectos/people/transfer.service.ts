import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { Coauthor } from '#model/proyectos/coauthor.entity';
import { onCase } from '#model/proyectos/project-case';
import { requireProjectSeen } from '#model/proyectos/project-stamp';
import { Project } from '#model/proyectos/project.entity';
import { unlessTransferable } from '#model/proyectos/project.rules';
import { fullName } from '#model/users/user.entity';
import { requirePresentador } from '#model/users/user.scope';
import { NoticesService } from '#notifications/notices.service';
import { NoticeOpenings } from '#official/notices/openings.service';
import type { Actor } from '#platform/access/actor';
import { DomainEvents } from '#platform/events/domain-events';
import { forbidden, invalidFields } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { PATHS } from '#platform/paths';
import type { Seen } from '#platform/saves/seen';
import { requireWithinLimits } from '#proyectos/convocatoria-limits';
import { requirePlacesFor } from '#proyectos/eligibility/eligibility';
import { ParticipantsChanged, ProjectTransferred } from '#proyectos/project.events';
import { projectNews } from '#work/project-news';
import type { TransferProjectDto } from './people.dto.js';

@Injectable()
export class TransferService {
  constructor(
    private readonly db: EntityManager,
    private readonly notices: NoticesService,
    private readonly openings: NoticeOpenings,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
  ) {}

  /** The former owner keeps no access, unless the new one invites them back as a co-author. */
  transfer(
    actor: Actor,
    projectId: number,
    { ownerId, reason }: TransferProjectDto,
    seen?: Seen,
  ): Promise<void> {
    return onCase(this.db, actor, projectId, async (tx, projectCase) => {
      const { project, facts } = projectCase;
      refuseWith(unlessTransferable(facts));
      requireProjectSeen(actor, projectCase, seen);
      await this.handOver(tx, actor, project, { ownerId, reason });
      await this.events.emit(tx, new ProjectTransferred(actor, project, ownerId, reason));
    });
  }

  /** The caller holds the project's lock. */
  async handOver(
    tx: EntityManager,
    actor: Actor,
    project: Project,
    { ownerId, reason }: TransferProjectDto,
  ): Promise<void> {
    const { id: projectId } = project;
    const owner = await requirePresentador(tx, 'ownerId', ownerId);
    if (ownerId === project.ownerId)
      throw invalidFields({ ownerId: 'Esa persona ya es responsable del proyecto.' });
    if (ownerId === actor.userId)
      throw forbidden(
        'own_project',
        'No puedes transferirte un proyecto: debe hacerlo otra persona.',
      );
    if (project.status !== 'borrador') {
      await requireWithinLimits(tx, project.convocatoria, {
        id: projectId,
        ownerId,
        centerId: null,
      });
      await requirePlacesFor(tx, { ...project, ownerId }, []);
    }

    await tx.delete(Coauthor, { projectId, userId: ownerId });
    await tx.update(Project, projectId, { ownerId });
    await this.audit.onProject(tx, actor, 'proyecto.transfer', projectId, {
      aboutId: ownerId,
      note: reason,
    });
    await this.events.emit(tx, new ParticipantsChanged(actor, projectId));

    const news = projectNews(
      project,
      'Cambio de responsable',
      `Ahora es responsable ${fullName(owner)}. Motivo: ${reason}`,
    );
    await this.notices.notify(tx, actor.at, [ownerId, ...project.coauthorIds], news);
    await this.notices.notify(tx, actor.at, [project.ownerId], {
      ...news,
      path: PATHS.projects(),
    });
    await this.openings.passOn(tx, actor, project, ownerId);
  }
}
