import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntityManager, In, type QueryDeepPartialEntity } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { ConvocatoriaAnnulled } from '#convocatorias/convocatoria-annulled.event';
import { absentAddresses } from '#model/endorsements/endorsement.scope';
import { onCase, type ProjectCase } from '#model/proyectos/project-case';
import { requireProjectSeen } from '#model/proyectos/project-stamp';
import { Project } from '#model/proyectos/project.entity';
import {
  COMPETING_STATUSES,
  PROJECT_LIFECYCLE,
  type ProjectEvent,
  type ProjectStatus,
} from '#model/proyectos/project.lifecycle';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { DomainEvents } from '#platform/events/domain-events';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import type { Seen } from '#platform/saves/seen';
import { plainEmail } from '#platform/text/tidy';
import { projectNews } from '#work/project-news';
import { versionOf } from './content/stored-content.js';
import { requireWithinLimits } from './convocatoria-limits.js';
import { requirePlacesFor } from './eligibility/eligibility.js';
import { ProjectStopped } from './project.events.js';

interface Extras {
  /** Columns that the database wants changed together with the status. */
  columns?: QueryDeepPartialEntity<Project>;
  /** Where the event can lead to several states. */
  outcome?: ProjectStatus;
  note?: string;
  details?: object;
}

/** The events that end whatever is open on a project, and the reason that it is given. */
const STOPS: Partial<Record<ProjectEvent, string>> = {
  retirar: 'El proyecto se ha retirado.',
  excluir: 'El proyecto se ha excluido.',
  declarar_desistido: 'El proyecto se ha dado por desistido.',
  resolver: 'La convocatoria ya está resuelta.',
  renunciar: 'Se ha renunciado a la ayuda.',
  declarar_incumplimiento: 'Se ha declarado el incumplimiento.',
  rectificar: 'Se ha rectificado la resolución.',
};

@Injectable()
export class ProjectTransitions implements OnModuleInit {
  constructor(
    private readonly db: EntityManager,
    private readonly notices: NoticesService,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
  ) {}

  onModuleInit(): void {
    this.events.on(ConvocatoriaAnnulled, async (tx, { actor, convocatoriaId }) => {
      for (const { id } of await tx.findBy(Project, {
        convocatoriaId,
        status: In(COMPETING_STATUSES),
      })) {
        await this.events.emit(tx, new ProjectStopped(actor, id, 'La convocatoria se ha anulado.'));
      }
    });
  }

  /** The only writer of a project's status. The case comes from `lockCase`. */
  async apply(
    tx: EntityManager,
    actor: Actor,
    { project, facts }: ProjectCase,
    event: ProjectEvent,
    { columns, outcome, ...entry }: Extras = {},
  ): Promise<void> {
    const { id } = project;
    const awaitsEndorsement = event === 'readmitir' && facts.endorsementGap;
    const status = PROJECT_LIFECYCLE.next(event, facts, awaitsEndorsement ? 'presentado' : outcome);
    // Another project may have taken its place while it was out.
    if (event === 'readmitir') {
      await requireWithinLimits(tx, project.convocatoria, project);
      const { team } = await versionOf(tx, project.versionInForceId);
      const gone = await absentAddresses(tx, [id], 'refused');
      await requirePlacesFor(
        tx,
        project,
        team.filter(({ email }) => !gone.get(id)?.has(plainEmail(email))),
      );
    }
    await tx.update(Project, id, { ...columns, status });
    await this.audit.onProject(tx, actor, `proyecto.${event}`, id, entry);
    const stop = STOPS[event];
    if (stop) await this.events.emit(tx, new ProjectStopped(actor, id, stop));
  }

  /** The caller holds the project's lock. */
  async setReviewer(
    tx: EntityManager,
    actor: Actor,
    id: number,
    reviewerId: number,
  ): Promise<void> {
    await tx.update(Project, id, { reviewerId });
    await this.audit.onProject(tx, actor, 'proyecto.assign-reviewer', id, { aboutId: reviewerId });
  }

  /** The project keeps its registry number and its versions, and frees its place under the call's limits. */
  withdraw(actor: Actor, id: number, reason?: string, seen?: Seen): Promise<void> {
    return onCase(this.db, actor, id, async (tx, projectCase) => {
      refuseWith(PROJECT_LIFECYCLE.refusal('retirar', projectCase.facts));
      requireProjectSeen(actor, projectCase, seen);
      await this.apply(tx, actor, projectCase, 'retirar', { note: reason || undefined });

      const { project } = projectCase;
      const news = projectNews(
        project,
        'Solicitud retirada',
        'El proyecto ya no participa en la convocatoria.',
      );
      await this.notices.toAuthors(tx, actor, news);
    });
  }
}
