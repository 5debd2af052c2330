import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { concealed, filesShownToReaders, isBlindTo } from '#model/proyectos/blind-review';
import type { ProjectContent } from '#model/proyectos/content';
import { readCase } from '#model/proyectos/project-case';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { ABANDONED_STATUSES } from '#model/proyectos/project.lifecycle';
import { isAuthor } from '#model/proyectos/project.scope';
import { changedTargets } from '#model/proyectos/targets';
import { Subsanacion } from '#model/subsanaciones/subsanacion.entity';
import { type Actor, isStaff } from '#platform/access/actor';
import { contentView } from './content/content-view.js';
import { numberedVersion } from './content/stored-content.js';
import type { SubmittedVersionDto, VersionSummaryDto } from './project.dto.js';

@Injectable()
export class VersionViews {
  constructor(private readonly db: EntityManager) {}

  /** Newest first. */
  async list(actor: Actor, projectId: number): Promise<VersionSummaryDto[]> {
    const { db } = this;
    const { project } = await readCase(db, actor, projectId);
    const versions = await db.find(ProjectVersion, {
      where: { projectId },
      relations: { formVersion: true },
      order: { number: 'DESC' },
    });
    const readsReceipts = isStaff(actor) || isAuthor(actor, project);
    const bases = basesOf(
      versions.toReversed(),
      await db.find(Subsanacion, { where: { projectId }, relations: { items: true } }),
    );
    const blind = isBlindTo(actor, project);
    const shown = blind ? await filesShownToReaders(db, projectId, ...versions) : [];
    return versions.map((version) => {
      const { id, number, cause, submittedAt, requestedAmount, formVersion } = version;
      const base = versions.find((other) => other.id === bases.get(id));
      const seen = (content: ProjectContent): ProjectContent =>
        blind ? concealed(formVersion.definition, content, shown) : content;
      return {
        ...{ number, cause, submittedAt, requestedAmount },
        inForce: id === project.versionInForceId && !ABANDONED_STATUSES.includes(project.status),
        hasReceipt: readsReceipts && cause !== 'verificacion',
        comparedWith: base?.number ?? null,
        changed: base
          ? changedTargets(formVersion.definition, seen(base), seen(version)).map(
              ({ label }) => label,
            )
          : [],
      };
    });
  }

  async detail(actor: Actor, projectId: number, number: number): Promise<SubmittedVersionDto> {
    const { project } = await readCase(this.db, actor, projectId);
    return versionView(
      this.db,
      await numberedVersion(this.db, projectId, number),
      isBlindTo(actor, project),
    );
  }
}

/** For each version, by id, the one that was in force when it was made. They come oldest first. */
function basesOf(
  versions: readonly ProjectVersion[],
  subsanaciones: readonly Subsanacion[],
): Map<number, number | undefined> {
  const bases = new Map<number, number | undefined>();
  let inForce: number | undefined;
  for (const { id } of versions) {
    const subsanacion = subsanaciones.find(({ answerVersionId }) => answerVersionId === id);
    inForce = subsanacion?.baseVersionId ?? inForce;
    bases.set(id, inForce);
    // An answer comes into force only when all of it is accepted.
    if (!subsanacion || subsanacion.items.every(({ accepted }) => accepted)) inForce = id;
  }
  return bases;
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
