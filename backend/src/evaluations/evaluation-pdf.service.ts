import { Injectable, type StreamableFile } from '@nestjs/common';
import type { Actor } from '#platform/access/actor';
import { spelledOut } from '#platform/clock/days';
import { conflict } from '#platform/http/api-error';
import type { Outline } from '#platform/pdf/outline';
import { asPdfFile, drawPdf } from '#platform/pdf/pdf-file';
import { PdfWriter } from '#platform/pdf/pdf-writer';
import { formatNumber } from '#platform/text/spanish';
import { SettingsService } from '#settings/settings.service';
import { EvaluationViews } from './evaluation-views.service.js';
import type { EvaluationDto } from './evaluation.dto.js';

type Sending = Omit<EvaluationDto['revisions'][number], 'reason'>;

@Injectable()
export class EvaluationPdf {
  constructor(
    private readonly views: EvaluationViews,
    private readonly settings: SettingsService,
  ) {}

  /** It is drawn from the same view as the screen, so it hides the same things. */
  async of(actor: Actor, id: number): Promise<StreamableFile> {
    const evaluation = await this.views.detail(actor, id);
    const { sentAt, total, closingReason, outdated, projectVersion } = evaluation;
    if (!sentAt) throw conflict('invalid_state', 'La evaluación aún no se ha enviado.');
    const warnings = [
      ...(closingReason ? [`Ya no cuenta. Motivo: ${closingReason}`] : []),
      ...(outdated ? ['El proyecto ha cambiado después de esta evaluación.'] : []),
    ];
    const sending = { ...evaluation, sentAt, total: total ?? 0 };
    const bytes = await drawPdf(
      this.outline(evaluation, sending, warnings, projectVersion?.number),
    );
    return asPdfFile(bytes, `evaluacion-${id}`);
  }

  /** Each sending that a later one replaced, oldest first. A provisional list may rest on one of them. */
  async earlierSendings(actor: Actor, id: number): Promise<Outline[]> {
    const evaluation = await this.views.detail(actor, id);
    return evaluation.revisions
      .toReversed()
      .map((sending) =>
        this.outline(evaluation, sending, [
          `Envío anterior, que ya no cuenta. Motivo: ${sending.reason}`,
        ]),
      );
  }

  private outline(
    evaluation: EvaluationDto,
    { scores, comments, sentAt, total }: Sending,
    warnings: readonly string[],
    version?: number,
  ): Outline {
    const { id, project, rubric } = evaluation;
    const { title: issuer, zone } = this.settings.current;
    const reference = project.registryNumber
      ? `Registro n.º ${project.registryNumber}`
      : `Proyecto ${project.alias}`;

    const pdf = new PdfWriter(`Evaluación: ${project.title}`, {
      issuer,
      footer: `${reference} · evaluación ${id}`,
    });
    for (const warning of warnings) pdf.write('warning', warning);
    pdf.facts({
      Convocatoria: evaluation.convocatoria.name,
      Proyecto: version ? `${reference}, versión ${version}` : reference,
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
    pdf.write('H2', `Total: ${formatNumber(total)} de ${formatNumber(rubric.maxTotal)}`);
    return pdf.outline;
  }
}
