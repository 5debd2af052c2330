import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { PROVIDER_NAMES } from '#gara/providers/catalog';
import { Consultations } from '#gara/providers/consultations.service';
import {
  anonymisationMark,
  ANONYMISED_MEANWHILE,
  storeIfCurrent,
} from '#model/convocatorias/anonymisation-fence';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import { type Criterion, criteriaOf, isScored } from '#model/convocatorias/rubric';
import { AssistantProfile } from '#model/gara/assistant-profile.entity';
import { DraftReview } from '#model/gara/draft-review.entity';
import { readCase } from '#model/proyectos/project-case';
import { isAuthor } from '#model/proyectos/project.scope';
import type { AiProvider } from '#model/users/user-settings.entity';
import { asPerson } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { brokenConstraint } from '#platform/database/queries';
import { upsert } from '#platform/database/upsert';
import { conflict, notFound } from '#platform/http/api-error';
import { digestOf } from '#platform/keys/digest';
import { LIMITS } from '#platform/limits';
import { formatNumber } from '#platform/text/spanish';
import { contentView } from '#proyectos/content/content-view';
import { workingCopyOf } from '#proyectos/content/stored-content';
import { projectActions } from '#proyectos/project-actions';
import { adviceIn, adviceRequest } from './advice.js';
import { type DraftPart, draftParts } from './draft-text.js';
import type { DraftReviewDto } from './review.dto.js';

interface Draft {
  parts: DraftPart[];
  criteria: Criterion[];
  /** Why it cannot be reviewed. */
  obstacle: string | undefined;
}

/** «Revisar con Gara». It reads the working copy and changes nothing in the project. */
@Injectable()
export class DraftReviews {
  constructor(
    private readonly db: EntityManager,
    private readonly consultations: Consultations,
  ) {}

  async get(actor: Actor, projectId: number): Promise<DraftReviewDto> {
    const { parts, obstacle } = await this.draft(actor, projectId);
    const { recipient, obstacle: unavailable } = await this.consultations.prospect(actor);
    const last = await this.db.findOneBy(DraftReview, {
      projectId,
      userId: actor.userId,
    });
    const reason = obstacle ?? unavailable;
    return {
      ...{ recipient, parts, ask: { allowed: reason === null, reason } },
      advice: last && {
        criteria: last.criteria,
        providerName: PROVIDER_NAMES[last.provider],
        createdAt: last.createdAt,
        outdated: last.digest !== digestOf(parts),
      },
    };
  }

  async ask(
    actor: Actor,
    projectId: number,
    provider: AiProvider,
    signal: AbortSignal,
  ): Promise<DraftReviewDto> {
    const mark = await anonymisationMark(this.db);
    const { parts, criteria, obstacle } = await this.draft(actor, projectId);
    if (obstacle) throw conflict('not_reviewable', obstacle);

    const { instructions } = await this.db.findOneByOrFail(AssistantProfile, { type: 'revisor' });
    const advice = await this.consultations.ask(
      actor,
      provider,
      { ...adviceRequest(instructions, criteria, parts), signal },
      ({ text }) => adviceIn(text, criteria, parts),
    );
    const review = { projectId, provider, userId: actor.userId, createdAt: actor.at };
    const isStored = await storeIfCurrent(this.db, mark, (tx) =>
      upsert(tx, DraftReview, { ...review, criteria: advice, digest: digestOf(parts) }),
    ).catch((error: unknown) => {
      throw brokenConstraint(error) === 'draft_review_project' ? notFound('el proyecto') : error;
    });
    if (!isStored) throw conflict('not_reviewable', ANONYMISED_MEANWHILE);
    return this.get(actor, projectId);
  }

  private async draft(actor: Actor, projectId: number): Promise<Draft> {
    const { db } = this;
    const projectCase = await readCase(db, actor, projectId);
    const { project } = projectCase;
    if (!isAuthor(actor, project)) throw notFound('el borrador');
    const copy = await workingCopyOf(db, projectId);
    const form = copy.formVersion.definition;
    const shown = await contentView(db, projectId, form, copy, true);
    const parts = draftParts(form, shown, copy, [asPerson(project.owner).name]);
    const { rubric } = await db.findOneOrFail(ProjectType, {
      where: { id: project.projectTypeId },
      relations: { rubric: true },
    });
    const { edit } = projectActions(actor, projectCase);
    const tooLong = parts.reduce((sum, { text }) => sum + text.length, 0) > LIMITS.reviewCharacters;
    return {
      parts,
      criteria: rubric ? criteriaOf(rubric.definition).filter(isScored) : [],
      obstacle: !edit?.allowed
        ? (edit?.reason ?? 'Este proyecto ya no se puede modificar.')
        : tooLong
          ? `Gara revisa borradores de hasta ${formatNumber(LIMITS.reviewCharacters)} caracteres.`
          : undefined,
    };
  }
}
