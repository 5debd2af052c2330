// The documents that only the record has.
import type { HistoryEntryDto } from '#audit/history-entry.dto';
import type { Alegacion } from '#model/resoluciones/alegacion.entity';
import { hasTrait, SUBSANACION_RULES } from '#model/subsanaciones/subsanacion-kinds';
import { spelledOut } from '#platform/clock/days';
import type { Outline } from '#platform/pdf/outline';
import { PdfWriter } from '#platform/pdf/pdf-writer';
import type { TableContent } from '#platform/tables/table-columns';
import { countedWorkingDays, formatEuros } from '#platform/text/spanish';
import type { ContentDto } from '#proyectos/content/content.dto';
import { rowsText } from '#proyectos/content/wording';
import type { ProjectRefDto } from '#proyectos/project.dto';
import { ALEGACION_LABELS, capitalised } from '#reports/exports/labels';
import type { Letterhead } from '#settings/letterhead.service';
import type { SubsanacionDto } from '#subsanaciones/subsanacion.dto';

type Subject = Pick<ProjectRefDto, 'registryNumber' | 'title'>;

function openPdf(title: string, project: Subject, { issuer }: Letterhead): PdfWriter {
  return new PdfWriter(title, { issuer, footer: `Registro n.º ${project.registryNumber}` }).facts({
    Proyecto: `N.º ${project.registryNumber}, ${project.title}`,
  });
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

export function subsanacionPdf(subsanacion: SubsanacionDto, letterhead: Letterhead): Outline {
  const { kind, extension, respondedAt, before, after } = subsanacion;
  const at = (instant: Date): string => spelledOut(instant, letterhead.zone);
  const pdf = openPdf(
    `Subsanación, ronda ${subsanacion.round}`,
    subsanacion.project,
    letterhead,
  ).facts({
    Sobre: SUBSANACION_RULES[kind].label,
    Estado:
      capitalised(subsanacion.status) +
      (subsanacion.closingReason ? `. ${subsanacion.closingReason}` : ''),
    Pedida: at(subsanacion.createdAt),
    'Fin del plazo': at(subsanacion.deadline),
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
      ...(hasTrait(subsanacion, 'changesApplication') && {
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

export function alegacionAnswerPdf(
  { status, answer, answeredAt }: Alegacion,
  project: Subject,
  letterhead: Letterhead,
): Outline {
  return openPdf('Respuesta a la alegación', project, letterhead).facts({
    Decisión: ALEGACION_LABELS[status],
    Fecha: spelledOut(answeredAt as Date, letterhead.zone),
    Respuesta: answer ?? '',
  }).outline;
}

export function historyTable(
  newestFirst: HistoryEntryDto[],
  zone: string,
): TableContent<HistoryEntryDto> {
  return {
    name: 'historial',
    rows: newestFirst.toReversed(),
    columns: [
      { header: 'Cuándo', type: 'instant', zone, value: ({ at }) => at },
      { header: 'Qué', width: 36, value: ({ description }) => description },
      { header: 'Quién', value: ({ by }) => by },
      { header: 'Nota', width: 80, value: ({ note }) => note },
    ],
  };
}

export function readMe(
  callTitle: string,
  at: Date,
  problems: readonly string[],
  { issuer, zone }: Letterhead,
): string {
  const lines = [
    `Expediente de «${callTitle}»`,
    `Exportado de ${issuer} el ${spelledOut(at, zone)}.`,
    '',
    'convocatoria/    Las bases, sus documentos y el historial.',
    'listas/          Cada lista publicada, con su acta; las ayudas, como están hoy, y las horas concedidas.',
    'proyectos/       Una carpeta por proyecto presentado, con su número de registro. No hay borradores.',
    'indice.csv       Cada archivo, con su nombre original, su tamaño y su huella SHA-256.',
    'SHA256SUMS.txt   Las mismas huellas, para comprobarlas con «sha256sum -c SHA256SUMS.txt».',
    '',
    'Los nombres largos o repetidos se han adaptado para que se abran en cualquier sistema.',
    'Contiene datos personales y los nombres de quienes evalúan: guárdalo en un lugar seguro.',
    '',
    problems.length > 0 ? 'Incidencias:' : 'No hay incidencias.',
    ...problems.map((problem) => `- ${problem}`),
  ];
  return `${lines.join('\r\n')}\r\n`;
}
