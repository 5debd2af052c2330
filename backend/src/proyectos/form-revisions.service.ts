import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { FormRevised } from '#convocatorias/form-revised.event';
import { FormVersion } from '#model/convocatorias/form-version.entity';
import { Project } from '#model/proyectos/project.entity';
import { WorkingCopy } from '#model/proyectos/working-copy.entity';
import { NoticesService } from '#notifications/notices.service';
import { DomainEvents } from '#platform/events/domain-events';
import { PATHS } from '#platform/paths';
import { listed } from '#platform/text/spanish';
import { projectNews } from '#work/project-news';
import { carryOver } from './content/carry-over.js';
import { progressOf } from './content/content-rules.js';
import { workingCopyOf } from './content/stored-content.js';

/** Drafts follow their project type's form, and their authors are told what changed. */
@Injectable()
export class FormRevisions implements OnModuleInit {
  constructor(
    private readonly events: DomainEvents,
    private readonly notices: NoticesService,
  ) {}

  onModuleInit(): void {
    this.events.on(FormRevised, (tx, event) => this.moveDrafts(tx, event));
  }

  /** The caller holds the call's lock, so no save is under way. */
  private async moveDrafts(
    tx: EntityManager,
    { actor, projectTypeId, formVersionId }: FormRevised,
  ): Promise<void> {
    const { definition: form } = await tx.findOneByOrFail(FormVersion, { id: formVersionId });
    for (const project of await tx.findBy(Project, { projectTypeId, status: 'borrador' })) {
      const copy = await workingCopyOf(tx, project.id);
      const { content, changes } = carryOver(copy, copy.formVersion.definition, form);
      // A newer change to the same part replaces the older one, unless that one holds a text.
      const earlier = copy.formChanges.filter(
        ({ label, formerText }) => formerText || !changes.some((change) => change.label === label),
      );
      await tx.update(WorkingCopy, project.id, {
        formVersionId,
        answers: content.answers,
        formChanges: [...earlier, ...changes],
        // The version rises so that nobody submits a form that they have not seen.
        version: copy.version + 1,
        lastSaveDigest: null,
      });
      await tx.update(Project, project.id, { progress: progressOf(form, content) });
      if (changes.length === 0) continue;

      const body = `Lo que has escrito se conserva. Revisa ${listed(changes.map(({ label }) => `«${label}»`))}.`;
      const subject = 'Ha cambiado el formulario de tu borrador';
      await this.notices.toAuthors(
        tx,
        actor,
        projectNews(project, subject, body, PATHS.editProject(project.id)),
      );
    }
  }
}
