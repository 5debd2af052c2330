import { Injectable } from '@nestjs/common';
import type { ExpedientePart, ProjectFolder } from '#files/expediente-archive';
import { isEndorsementTarget } from '#model/endorsements/endorsement.scope';
import { hasTrait, SUBSANACION_RULES } from '#model/subsanaciones/subsanacion-kinds';
import { Subsanacion } from '#model/subsanaciones/subsanacion.entity';
import { spelledOut } from '#platform/clock/days';
import type { Outline } from '#platform/pdf/outline';
import { drawPdf } from '#platform/pdf/pdf-file';
import { capitalised, countedWorkingDays, formatEuros } from '#platform/text/spanish';
import type { ContentDto } from '#proyectos/content/content.dto';
import { rowsText } from '#proyectos/content/wording';
import { projectPdf } from '#proyectos/documents/document-facts';
import { Letterhead } from '#settings/letterhead.service';
import { SubsanacionViews } from './subsanacion-views.service.js';
import type { SubsanacionDto } from './subsanacion.dto.js';

@Injectable()
export class SubsanacionExpediente implements ExpedientePart {
  constructor(
    private readonly subsanaciones: SubsanacionViews,
    private readonly letterhead: Letterhead,
  ) {}

  async ofProject({ archive, actor, db, project, path }: ProjectFolder): Promise<void> {
    const subsanaciones = await db.find(Subsanacion, {
      where: { projectId: project.id },
      order: { id: 'ASC' },
    });
    for (const [index, { id }] of subsanaciones.entries())
      await archive.pdf(
        `${path}/subsanaciones/subsanacion-${index + 1}.pdf`,
        drawPdf(subsanacionPdf(await this.subsanaciones.detail(actor, id), this.letterhead)),
      );
  }
}

function textAt({ blocks, budget }: ContentDto, targets: readonly string[]): string {
  const parts = blocks
    .flatMap((block) => block.parts)
    .filter(({ target }) => targets.includes(target));
  const lines = budget.filter(({ sectionId }) => targets.includes(`budget:${sectionId}`));
  return (
    [
      ...parts.map(({ rows }) => rowsText(rows)),
      ...lines.map(({ concept, amount }) => `${concept}: ${formatEuros(amount)}`),
    ]
      .filter(Boolean)
      .join('\n') || 'Sin respuesta'
  );
}

function subsanacionPdf(subsanacion: SubsanacionDto, letterhead: Letterhead): Outline {
  const { kind, extension, respondedAt, before, after } = subsanacion;
  const at = (instant: Date): string => spelledOut(instant, letterhead.zone);
  const pdf = projectPdf(
    `Subsanación, ronda ${subsanacion.round}`,
    subsanacion.project,
    letterhead,
  ).facts({
    Sobre: SUBSANACION_RULES[kind].label,
    Estado:
      capitalised(subsanacion.status) +
      (subsanacion.closingReason ? `. ${subsanacion.closingReason}` : ''),
    Pedida: at(subsanacion.createdAt),
    'Fin del plazo':
      (subsanacion.term.latestPossible ? 'Como muy tarde, el ' : '') + at(subsanacion.deadline),
    Ampliación: extension
      ? `${capitalised(extension.status)}, de ${countedWorkingDays(extension.workingDays)}. ${extension.reason} ${extension.answer ?? ''}`
      : undefined,
    Respondida: respondedAt
      ? at(respondedAt) + (subsanacion.answeredLate ? ', fuera de plazo' : '')
      : undefined,
  });
  for (const { label, message, target, reveals, accepted, verifierComment } of subsanacion.items) {
    const targets = [target, ...reveals];
    pdf.write('H2', label).facts({
      'Qué se pide': message,
      // A final report's corrections are filed beside the report.
      ...(hasTrait(subsanacion, 'changesApplication') &&
        !(isEndorsementTarget(target) && reveals.length === 0) && {
          Antes: textAt(before, targets),
          Después: after ? textAt(after, targets) : undefined,
        }),
      Decisión:
        accepted === null
          ? undefined
          : `${accepted ? 'Se acepta' : 'Se rechaza'}. ${verifierComment ?? ''}`,
    });
  }
  return pdf.outline;
}
