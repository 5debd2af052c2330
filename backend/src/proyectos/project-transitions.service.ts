import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, type QueryDeepPartialEntity } from 'typeorm';
import { AuditService } from '../audit/audit.service.js';
import { lockCase, type ProjectCase } from '../model/proyectos/project-case.js';
import { Project } from '../model/proyectos/project.entity.js';
import { PROJECT_LIFECYCLE } from '../model/proyectos/project.lifecycle.js';
import { NoticesService } from '../notifications/notices.service.js';
import type { Actor } from '../platform/access/actor.js';

interface Extras {
  /** Columns that the database wants changed together with the status. */
  columns?: QueryDeepPartialEntity<Project>;
  note?: string;
}

@Injectable()
export class ProjectTransitions {
  constructor(
    private readonly database: DataSource,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
  ) {}

  /** The only writer of a project's status. The case comes from `lockCase`. */
  async apply(
    tx: EntityManager,
    actor: Actor,
    { project: { id }, facts }: ProjectCase,
    event: 'presentar' | 'admitir',
    { columns, note }: Extras = {},
  ): Promise<void> {
    await tx.update(Project, id, { ...columns, status: PROJECT_LIFECYCLE.next(event, facts) });
    await this.audit.record(tx, actor, `proyecto.${event}`, { subjectId: id, projectId: id, note });
  }

  admit(actor: Actor, id: number): Promise<void> {
    return this.database.transaction(async (tx) => {
      const projectCase = await lockCase(tx, actor, id);
      await this.apply(tx, actor, projectCase, 'admitir');
      const { ownerId, title } = projectCase.project;
      await this.notices.notify(tx, actor.at, [ownerId], {
        title: `Proyecto admitido: ${title}`,
        body: 'Tu solicitud cumple los requisitos y pasa a evaluación.',
        path: `/proyectos/${id}`,
        role: 'presentador',
      });
    });
  }
}
