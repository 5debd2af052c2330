import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { FilesService } from '#files/files.service';
import { AuditEntry } from '#model/audit/audit-entry.entity';
import { Coauthor } from '#model/proyectos/coauthor.entity';
import { formFor } from '#model/proyectos/content';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { Project } from '#model/proyectos/project.entity';
import { LIVE_PROJECT_STATUSES } from '#model/proyectos/project.lifecycle';
import { targetsOf } from '#model/proyectos/targets';
import { WorkingCopy } from '#model/proyectos/working-copy.entity';
import { Subsanacion } from '#model/subsanaciones/subsanacion.entity';
import { fullName, type User } from '#model/users/user.entity';
import { staffIds } from '#model/users/user.scope';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { DomainEvents } from '#platform/events/domain-events';
import { PATHS } from '#platform/paths';
import { AccountDeleted } from '#users/account.events';
import { projectNews, titleOf } from '#work/project-news';
import { versionOf, workingCopyOf } from './content/stored-content.js';
import { DraftsService } from './drafts.service.js';
import { heirOf, lockOwnedProjects } from './people/departure.js';
import { UnsentWorkForgotten } from './project.events.js';
import { WorkingCopyService } from './working-copy.service.js';

/** When an account is deleted, what it shared passes on, what it alone wrote goes, and what it submitted stays. */
@Injectable()
export class DepartedOwners implements OnModuleInit {
  constructor(
    private readonly drafts: DraftsService,
    private readonly workingCopies: WorkingCopyService,
    private readonly files: FilesService,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly events: DomainEvents,
  ) {}

  onModuleInit(): void {
    this.events.on(AccountDeleted, (tx, event) => this.release(tx, event));
  }

  private async release(tx: EntityManager, { actor }: AccountDeleted): Promise<void> {
    await tx.delete(Coauthor, { userId: actor.userId });
    for (const project of await lockOwnedProjects(tx, actor.userId)) {
      const heir = await heirOf(tx, project);
      if (project.status === 'borrador') {
        await (heir ? this.passOn(tx, actor, project, heir) : this.discard(tx, actor, project));
        continue;
      }
      if (!heir) await this.forgetUnsent(tx, project);
      if (LIVE_PROJECT_STATUSES.includes(project.status))
        await this.askForOwner(tx, actor, project);
    }
  }

  private async passOn(tx: EntityManager, actor: Actor, draft: Project, heir: User): Promise<void> {
    const projectId = draft.id;
    await tx.delete(Coauthor, { projectId, userId: heir.id });
    await tx.update(Project, projectId, { ownerId: heir.id });
    await this.audit.onProject(tx, actor, 'proyecto.transfer', projectId, {
      aboutId: heir.id,
      note: 'Quien era responsable ha eliminado su cuenta.',
    });
    const body = `Quien era responsable ha eliminado su cuenta. Ahora lo es ${fullName(heir)}, que es quien puede presentarlo.`;
    const news = projectNews(draft, 'Cambio de responsable', body);
    await this.notices.notify(tx, actor.at, draft.coauthorIds, news);
  }

  private async discard(tx: EntityManager, actor: Actor, draft: Project): Promise<void> {
    await this.drafts.discard(tx, draft.id);
    await tx.update(AuditEntry, { projectId: draft.id, action: 'proyecto.attach' }, { note: null });
    if (!draft.filedById) return;
    await this.notices.notify(tx, actor.at, [draft.filedById], {
      title: `Borrador eliminado: ${titleOf(draft)}`,
      body: 'La persona en cuyo nombre lo empezaste ha eliminado su cuenta.',
      path: PATHS.projects(),
      role: 'coordinador',
    });
  }

  /** The working copy goes back to what was last sent, and the files that were never sent go. */
  private async forgetUnsent(
    tx: EntityManager,
    { id: projectId, versionInForceId }: Project,
  ): Promise<void> {
    const answered = await tx.existsBy(Subsanacion, { projectId, status: 'respondida' });
    const answer =
      answered &&
      (await tx.findOne(ProjectVersion, { where: { projectId }, order: { id: 'DESC' } }));
    const sent = await versionOf(tx, answer ? answer.id : versionInForceId);
    const copy = await workingCopyOf(tx, projectId);
    const targets = targetsOf(formFor(sent.formVersion.definition, sent, copy));
    await this.workingCopies.revert(
      tx,
      sent,
      targets.map(({ target }) => target),
    );
    // A document that a subsanación asks for is still asked for.
    const { requestedDocuments } = copy;
    await tx.update(WorkingCopy, projectId, { formChanges: [], requestedDocuments });
    await this.events.emit(tx, new UnsentWorkForgotten(projectId));

    const [unsent] = await tx.query<[{ id: number }[]]>(
      `DELETE FROM attachment WHERE project_id = $1
         AND NOT EXISTS (SELECT FROM project_version WHERE project_id = $1 AND file_id = ANY(file_ids))
         AND NOT EXISTS (SELECT FROM filing WHERE project_id = $1 AND file_id = ANY(file_ids))
       RETURNING file_id AS id`,
      [projectId],
    );
    await this.files.release(
      tx,
      unsent.map(({ id }) => id),
    );
  }

  private async askForOwner(tx: EntityManager, actor: Actor, project: Project): Promise<void> {
    await this.notices.notify(tx, actor.at, await staffIds(tx), {
      title: 'Un proyecto se ha quedado sin responsable',
      body: `Quien presentó «${project.title}» ha eliminado su cuenta. Transfiérelo a otra persona.`,
      path: PATHS.project(project.id),
      role: 'coordinador',
    });
    const body =
      'Quien lo presentó ha eliminado su cuenta. Pide a la coordinación que lo transfiera: sus plazos siguen corriendo.';
    const news = projectNews(project, 'Proyecto sin responsable', body);
    await this.notices.notify(tx, actor.at, project.coauthorIds, news);
  }
}
