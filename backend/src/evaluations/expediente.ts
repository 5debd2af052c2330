import { Injectable } from '@nestjs/common';
import type { ExpedientePart, ProjectFolder } from '#files/expediente-archive';
import { visibleEvaluations } from '#model/evaluations/evaluation.scope';
import { hasStakeIn } from '#model/proyectos/project.scope';
import { drawPdf } from '#platform/pdf/pdf-file';
import { EvaluationPdf } from './evaluation-pdf.service.js';

@Injectable()
export class EvaluationExpediente implements ExpedientePart {
  constructor(private readonly evaluations: EvaluationPdf) {}

  async ofProject({ archive, actor, db, project, path }: ProjectFolder): Promise<void> {
    if (hasStakeIn(actor.userId, project)) {
      archive.problems.push(
        `${path}: no lleva evaluaciones, porque quien lo exporta participa en el proyecto.`,
      );
      return;
    }
    const everSent = await visibleEvaluations(db, actor)
      .andWhere('project.id = :id', { id: project.id })
      .andWhere(
        '(evaluation.sentAt IS NOT NULL OR evaluation.id IN (SELECT evaluation_id FROM evaluation_revision))',
      )
      .orderBy('evaluation.id')
      .getMany();
    for (const [index, { id, sentAt }] of everSent.entries()) {
      const stem = `${path}/evaluaciones/evaluacion-${index + 1}`;
      if (sentAt) await archive.pdf(`${stem}.pdf`, this.evaluations.of(actor, id));
      for (const [earlier, pdf] of (await this.evaluations.earlierSendings(actor, id)).entries())
        await archive.pdf(`${stem}-envio-anterior-${earlier + 1}.pdf`, drawPdf(pdf));
    }
  }
}
