import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { concealed, isBlindTo } from '../model/proyectos/blind-review.js';
import type { ProjectContent } from '../model/proyectos/content.js';
import { readCase } from '../model/proyectos/project-case.js';
import { ProjectVersion } from '../model/proyectos/project-version.entity.js';
import { isAuthor } from '../model/proyectos/project.scope.js';
import { changedTargets } from '../model/proyectos/targets.js';
import { type Actor, isStaff } from '../platform/access/actor.js';
import { contentView } from './content/content-view.js';
import { numberedVersion } from './content/stored-content.js';
import type { SubmittedVersionDto, VersionSummaryDto } from './project.dto.js';

@Injectable()
export class VersionViews {
  constructor(private readonly database: DataSource) {}

  /** Newest first. */
  async list(actor: Actor, projectId: number): Promise<VersionSummaryDto[]> {
    const db = this.database.manager;
    const { project } = await readCase(db, actor, projectId);
    const versions = await db.find(ProjectVersion, {
      where: { projectId },
      relations: { formVersion: true },
      order: { number: 'DESC' },
    });
    const readsReceipts = isStaff(actor) || isAuthor(actor, project);
    return versions.map((version, index) => {
      const { id, number, cause, submittedAt, requestedAmount, formVersion } = version;
      const previous = versions[index + 1];
      const seen = (content: ProjectContent): ProjectContent =>
        isBlindTo(actor, project) ? concealed(formVersion.definition, content) : content;
      return {
        ...{ number, cause, submittedAt, requestedAmount },
        inForce: id === project.versionInForceId,
        hasReceipt: readsReceipts && cause !== 'verificacion',
        changed: previous
          ? changedTargets(formVersion.definition, seen(previous), seen(version)).map(
              ({ label }) => label,
            )
          : [],
      };
    });
  }

  async detail(actor: Actor, projectId: number, number: number): Promise<SubmittedVersionDto> {
    const db = this.database.manager;
    const { project } = await readCase(db, actor, projectId);
    return versionView(db, await numberedVersion(db, projectId, number), isBlindTo(actor, project));
  }
}

export async function versionView(
  db: EntityManager,
  version: ProjectVersion,
  blind: boolean,
): Promise<SubmittedVersionDto> {
  const { number, submittedAt, digest, projectId, formVersion } = version;
  return {
    number,
    submittedAt,
    digest,
    content: await contentView(db, projectId, formVersion.definition, version, blind),
  };
}
