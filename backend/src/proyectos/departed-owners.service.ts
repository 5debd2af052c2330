import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Coauthor } from '../model/proyectos/coauthor.entity.js';
import { lockProject } from '../model/proyectos/project-case.js';
import { Project } from '../model/proyectos/project.entity.js';
import { LIVE_PROJECT_STATUSES } from '../model/proyectos/project.lifecycle.js';
import { staffIds } from '../model/users/user.scope.js';
import { NoticesService } from '../notifications/notices.service.js';
import { DomainEvents } from '../platform/events/domain-events.js';
import { AccountDeleted } from '../users/account-deleted.event.js';
import { DraftsService } from './drafts.service.js';

/** When an account is deleted its drafts go, and staff are told of the projects left with no owner. */
@Injectable()
export class DepartedOwners implements OnModuleInit {
  constructor(
    private readonly drafts: DraftsService,
    private readonly notices: NoticesService,
    private readonly events: DomainEvents,
  ) {}

  onModuleInit(): void {
    this.events.on(AccountDeleted, (tx, event) => this.release(tx, event));
  }

  private async release(tx: EntityManager, { actor }: AccountDeleted): Promise<void> {
    await tx.delete(Coauthor, { userId: actor.userId });
    for (const owned of await tx.find(Project, {
      where: { ownerId: actor.userId },
      order: { id: 'ASC' },
    })) {
      await lockProject(tx, owned);
      const project = await tx.findOneBy(Project, { id: owned.id });
      if (project?.status === 'borrador') await this.drafts.discard(tx, project.id);
      else if (project && LIVE_PROJECT_STATUSES.includes(project.status)) {
        await this.notices.notify(tx, actor.at, await staffIds(tx), {
          title: 'Un proyecto se ha quedado sin responsable',
          body: `Quien presentó «${project.title}» ha eliminado su cuenta. Transfiérelo a otra persona.`,
          path: `/proyectos/${project.id}`,
          role: 'coordinador',
        });
      }
    }
  }
}
