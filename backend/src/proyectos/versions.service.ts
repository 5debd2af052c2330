import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { budgetTotals } from '#convocatorias/forms/budget';
import type { FormDefinition } from '#model/convocatorias/form';
import type { FormVersion } from '#model/convocatorias/form-version.entity';
import type { StoredFile } from '#model/files/stored-file.entity';
import { contentOf, partnerCenterIdsOf, type ProjectContent } from '#model/proyectos/content';
import { ProjectVersion, type VersionCause } from '#model/proyectos/project-version.entity';
import { Project } from '#model/proyectos/project.entity';
import type { Actor } from '#platform/access/actor';
import { DomainEvents } from '#platform/events/domain-events';
import { incomplete } from '#platform/http/api-error';
import { digestOf, randomToken } from '#platform/keys/digest';
import { requireComplete } from './content/content-rules.js';
import { attachedFiles } from './content/content-view.js';
import { fileIdsOf } from './content/references.js';
import { submittable } from './content/submittable.js';
import { TeamLinks } from './people/team-links.service.js';
import { ParticipantsChanged, VersionInForceChanged } from './project.events.js';

export interface NewVersion {
  projectId: number;
  formVersion: FormVersion;
  content: ProjectContent;
  cause: VersionCause;
  /** The version that this one corrects, with its form. */
  base?: ProjectVersion;
  /** The rules to meet, if they are not just its form's. */
  rules?: FormDefinition;
}

/** The caller holds the project's lock. */
@Injectable()
export class VersionsService {
  constructor(
    private readonly events: DomainEvents,
    private readonly teams: TeamLinks,
  ) {}

  /** Validates the content and stores it for good. */
  async freeze(tx: EntityManager, actor: Actor, draft: NewVersion): Promise<ProjectVersion> {
    const { projectId, formVersion, cause } = draft;
    const form = formVersion.definition;
    requireComplete(draft.rules ?? form, draft.content, draft.base);
    const content = submittable(form, draft.content);
    const fileIds = fileIdsOf(form, content);
    const files = await attachedFiles(tx, projectId, fileIds);
    if (files.length < fileIds.length) {
      throw incomplete('Falta uno de los archivos: vuelve a adjuntarlo.', {});
    }
    return tx.save(ProjectVersion, {
      ...content,
      projectId,
      formVersionId: formVersion.id,
      number: (await tx.countBy(ProjectVersion, { projectId })) + 1,
      cause,
      requestedAmount: budgetTotals(form, content.budget).total,
      fileIds,
      digest: versionDigest(content, files),
      receiptCode: randomToken(),
      submittedById: actor.userId,
      submittedAt: actor.at,
    });
  }

  async putInForce(tx: EntityManager, actor: Actor, version: ProjectVersion): Promise<void> {
    await tx.update(Project, version.projectId, columnsOf(version));
    await this.teams.follow(tx, actor, version);
    // The head of a centre that has just joined gains a stake.
    await this.events.emit(tx, new ParticipantsChanged(actor, version.projectId));
    await this.events.emit(tx, new VersionInForceChanged(actor, version.projectId, version.id));
  }

  /**
   * For a version that differs only in its budget, after the award. What the project asked for stays
   * as it was resolved, and no evaluator is sent back to it.
   */
  async putBudgetInForce(tx: EntityManager, version: ProjectVersion): Promise<void> {
    await tx.update(Project, version.projectId, { versionInForceId: version.id });
  }
}

/** What a receipt prints. The files go in the order of their ids. */
export function versionDigest(content: ProjectContent, files: readonly StoredFile[]): string {
  return digestOf({
    content: contentOf(content),
    files: files.map(({ id, name, sha256 }) => ({ id, name, sha256 })),
  });
}

/** What the project's row repeats from its version in force. */
export function columnsOf(
  version: ProjectVersion,
): Pick<
  Project,
  'versionInForceId' | 'title' | 'centerId' | 'partnerCenterIds' | 'requestedAmount' | 'progress'
> {
  const { id, title, centerId, requestedAmount } = version;
  const partnerCenterIds = partnerCenterIdsOf(version);
  return {
    versionInForceId: id,
    title,
    centerId,
    partnerCenterIds,
    requestedAmount,
    progress: 100,
  };
}
