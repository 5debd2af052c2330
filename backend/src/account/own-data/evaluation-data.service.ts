import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { EvaluationPdf } from '#evaluations/evaluation-pdf.service';
import { EvaluationViews } from '#evaluations/evaluation-views.service';
import { visibleEvaluations } from '#model/evaluations/evaluation.scope';
import type { Actor } from '#platform/access/actor';
import { READER_ROLES } from '#platform/access/roles';
import { ApiError } from '#platform/http/api-error';
import type { PersonalArchive } from './personal-archive.js';

/** The evaluations that someone has written and can still open, as blind as their screen is. */
@Injectable()
export class EvaluationData {
  constructor(
    private readonly db: EntityManager,
    private readonly views: EvaluationViews,
    private readonly pdfs: EvaluationPdf,
  ) {}

  async write(archive: PersonalArchive, actor: Actor): Promise<void> {
    const reader = { ...actor, roles: actor.roles.filter((role) => READER_ROLES.includes(role)) };
    const own = await visibleEvaluations(this.db, reader).orderBy('evaluation.id').getMany();
    for (const { id } of own) {
      const stem = `evaluaciones/evaluacion-${id}`;
      try {
        // The application that it scores is other people's work, and stays out.
        const { project, status, sentAt, total, rubric, scores, comments, revisions } =
          await this.views.detail(reader, id);
        await archive.json(`${stem}.json`, {
          project,
          status,
          sentAt,
          total,
          scores,
          comments,
          revisions,
          rubric,
        });
        if (sentAt) await archive.pdf(`${stem}.pdf`, this.pdfs.of(reader, id));
      } catch (error) {
        // The seat may have been taken away since the download began.
        if (!(error instanceof ApiError)) throw error;
        archive.leaveOut(stem, error);
      }
    }
  }
}
