import { Injectable, type StreamableFile } from '@nestjs/common';
import type { Actor } from '../platform/access/actor.js';
import { spelledOut } from '../platform/clock/days.js';
import { conflict } from '../platform/http/api-error.js';
import { asPdfFile, PdfWriter } from '../platform/pdf/pdf-writer.js';
import { formatNumber } from '../platform/text/spanish.js';
import { SettingsService } from '../settings/settings.service.js';
import { EvaluationViews } from './evaluation-views.service.js';

@Injectable()
export class EvaluationPdf {
  constructor(
    private readonly views: EvaluationViews,
    private readonly settings: SettingsService,
  ) {}

  /** It is drawn from the same view as the screen, so it hides the same things. */
  async of(actor: Actor, id: number): Promise<StreamableFile> {
    const evaluation = await this.views.detail(actor, id);
    const { project, rubric, scores, comments, sentAt, total, closingReason } = evaluation;
    if (!sentAt) throw conflict('invalid_state', 'La evaluación aún no se ha enviado.');
    const { title: issuer, zone } = this.settings.current;
    const reference = project.registryNumber
      ? `Registro n.º ${project.registryNumber}`
      : `Proyecto ${project.alias}`;

    const pdf = new PdfWriter(`Evaluación: ${project.title}`, {
      issuer,
      footer: `${reference} · evaluación ${id}`,
    });
    if (closingReason) pdf.write('warning', `Ya no cuenta. Motivo: ${closingReason}`);
    if (evaluation.outdated)
      pdf.write('warning', 'El proyecto ha cambiado después de esta evaluación.');
    pdf.facts({
      Convocatoria: evaluation.convocatoria.name,
      Proyecto: `${reference}, versión ${evaluation.projectVersion?.number}`,
      [evaluation.isThird ? 'Tercera lectura' : 'Evalúa']: evaluation.evaluator.name,
      Enviada: spelledOut(sentAt, zone),
      Rúbrica: rubric.name,
    });

    for (const section of rubric.sections) {
      pdf.write('H2', section.title);
      for (const criterion of section.criteria) {
        const points = scores[criterion.id];
        const level = criterion.levels?.find((candidate) => candidate.points === points);
        const weight = criterion.weight === 1 ? '' : `, con peso ${formatNumber(criterion.weight)}`;
        pdf.write(
          'H3',
          points === undefined
            ? criterion.title
            : `${criterion.title}: ${formatNumber(points)} de ${formatNumber(criterion.maxPoints)}${weight}`,
        );
        if (level) pdf.write('text', level.title + (level.knockOut ? ' (eliminatorio)' : ''));
        pdf.write(
          comments[criterion.id] ? 'text' : 'note',
          comments[criterion.id] || 'Sin comentario',
        );
      }
    }
    pdf.write('H2', `Total: ${formatNumber(total ?? 0)} de ${formatNumber(rubric.maxTotal)}`);
    return asPdfFile(await pdf.finish(), `evaluacion-${id}`);
  }
}
