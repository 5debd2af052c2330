import {
  LIST_TITLES,
  type ListMinutes,
  type ListRow,
  NOT_ADMITTED,
  type RowDetail,
} from '#model/resoluciones/list-content';
import { groupedBy } from '#platform/grouped';
import type { Outline, PdfColumn } from '#platform/pdf/outline';
import type { PdfWriter } from '#platform/pdf/pdf-writer';
import { counted, formatEuros, formatNumber, formatScore, listed } from '#platform/text/spanish';
import { withTaxIdsMasked } from '#platform/text/tax-id';
import type { LetterheadFacts } from '#settings/letterhead.service';
import { type ListFacts, openListPdf, writeAnnexes, writeCredit } from './list-pdf.js';

interface Detailed {
  row: ListRow;
  detail: RowDetail;
}

export interface ActaFacts extends ListFacts {
  minutes: ListMinutes;
  entries: readonly Detailed[];
}

/** A rubric with more goes on in another table. */
const CRITERIA_PER_TABLE = 8;

/** The committee's report (article 24.4 of Ley 38/2003). It names no evaluator. */
export function actaPdf(facts: ActaFacts, letterhead: LetterheadFacts): Outline {
  const { kind, heading, rows, minutes, entries } = facts;
  const { committee, decisions, alegaciones } = minutes;
  const members = committee.map(({ name, position }) =>
    position ? `${name} (${position})` : name,
  );
  const admitted = rows.filter(({ outcome }) => !NOT_ADMITTED.includes(outcome)).length;
  const pdf = openListPdf('Acta de la comisión de valoración', facts, letterhead);

  pdf.write('H2', 'Comisión');
  pdf.write(
    'text',
    members.length > 0
      ? `La forman ${listed(members)}.`
      : 'La convocatoria no indica quién la forma.',
  );
  pdf.write('H2', `Resultado: ${LIST_TITLES[kind].toLowerCase()}`);
  pdf.write(
    'text',
    `Solicitudes presentadas: ${formatNumber(rows.length)}. Admitidas: ${formatNumber(admitted)}. No admitidas: ${formatNumber(rows.length - admitted)}. Los anexos dan el resultado de cada una.`,
  );
  writeCredit(pdf, heading);
  if (decisions.length > 0) pdf.write('H2', 'Decisiones');
  for (const decision of decisions) pdf.write('text', decision);

  writeStruckLines(pdf, entries);
  writeCorrectedMerits(pdf, entries);
  if (kind === 'definitiva') {
    pdf.write('H2', `Alegaciones (${alegaciones.length})`);
    if (alegaciones.length === 0) pdf.write('text', 'No se ha presentado ninguna.');
  }
  for (const { registryNumber, title, upheld, answer } of alegaciones)
    pdf
      .write('H3', `N.º ${registryNumber}, ${title}: ${upheld ? 'estimada' : 'desestimada'}`)
      .write('text', answer);

  pdf.signatures(
    'Firmas',
    `Firman esta acta de «${heading.callTitle}», con sus anexos.\nLugar y fecha de la sesión:`,
    members.length > 0 ? members : [''],
  );
  writeAnnexes(pdf, facts);
  writeScores(pdf, entries);
  return pdf.outline;
}

function writeStruckLines(pdf: PdfWriter, entries: readonly Detailed[]): void {
  const lines = entries.flatMap(({ row, detail }) =>
    detail.struckLines.map(({ concept, amount, reason }) => [
      String(row.registryNumber),
      withTaxIdsMasked(concept.replace(/\s+/g, ' ')),
      withTaxIdsMasked(reason.replace(/\s+/g, ' ')),
      formatEuros(amount),
    ]),
  );
  if (lines.length === 0) return;
  pdf
    .write('H2', 'Gastos no subvencionables')
    .table(
      [
        { title: 'Registro', width: 48 },
        { title: 'Concepto' },
        { title: 'Motivo' },
        { title: 'Importe', width: 80, right: true },
      ],
      lines,
    );
}

function writeCorrectedMerits(pdf: PdfWriter, entries: readonly Detailed[]): void {
  const lines = entries.flatMap(({ row, detail: { merits = [] } }) =>
    merits.flatMap(({ title, points, correction }) =>
      correction
        ? `N.º ${row.registryNumber}, ${title}: ${formatScore(points)} puntos en lugar de ${formatScore(correction.computed)}. Motivo: ${correction.reason}`
        : [],
    ),
  );
  if (lines.length > 0) pdf.write('H2', 'Méritos corregidos');
  for (const line of lines) pdf.write('text', withTaxIdsMasked(line));
}

function writeScores(pdf: PdfWriter, entries: readonly Detailed[]): void {
  const scored = entries
    .filter(({ row }) => row.score !== null)
    .sort((a, b) => a.row.registryNumber - b.row.registryNumber);
  if (scored.length === 0) return;
  pdf.write('H2', 'Puntuación por criterio');
  pdf.write(
    'note',
    'Cada cifra es la media de las lecturas que cuentan. El total aplica el peso de cada criterio.',
  );

  const pointsOf = ({ detail }: Detailed): RowDetail['criteria'] => [
    ...detail.criteria.filter(({ score }) => score !== null),
    ...(detail.merits ?? []).map(({ title, points, maxPoints }) => ({
      title: `Mérito: ${title}`,
      score: points,
      maxPoints,
      weight: 1,
      comments: [],
    })),
  ];
  for (const [type, some] of groupedBy(scored, ({ row }) => row.projectType)) {
    const criteria = pointsOf(some[0] as Detailed);
    pdf.write('H3', `${type}: ${counted(some.length, 'proyecto', 'proyectos')}`);
    for (let start = 0; start < criteria.length; start += CRITERIA_PER_TABLE) {
      const end = start + CRITERIA_PER_TABLE;
      const columns: PdfColumn[] = [
        { title: 'Registro', width: 48 },
        ...criteria.slice(start, end).map(({ title, maxPoints, weight }) => ({
          title: `${title}\n(de ${formatNumber(maxPoints)}${weight === 1 ? '' : `, peso ${formatNumber(weight)}`})`,
          right: true as const,
        })),
        { title: 'Lecturas', width: 56, right: true },
        { title: 'Total', width: 56, right: true },
      ];
      pdf.table(
        columns,
        some.map((entry) => [
          String(entry.row.registryNumber),
          ...pointsOf(entry)
            .slice(start, end)
            .map(({ score }) => formatScore(score ?? 0)),
          String(entry.detail.readings),
          formatScore(entry.row.score ?? 0),
        ]),
      );
    }
  }
}
