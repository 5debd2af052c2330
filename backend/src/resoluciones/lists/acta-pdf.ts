import type { ListRow, RowDetail } from '#model/resoluciones/list-content';
import { writeFilled } from '#official/official-pdf';
import { filled } from '#official/templates/template';
import { groupedBy } from '#platform/grouped';
import type { Outline, PdfColumn } from '#platform/pdf/outline';
import type { PdfWriter } from '#platform/pdf/pdf-writer';
import { counted, formatEuros, formatNumber, formatScore } from '#platform/text/spanish';
import { withTaxIdsMasked } from '#platform/text/tax-id';
import type { LetterheadFacts } from '#settings/letterhead.service';
import { writeAnnexes } from './annexes.js';
import { type ListFacts, listValues, memberInWords } from './list-facts.js';
import { openListPdf } from './list-pdf.js';
import { decisionInWords } from './list-words.js';

interface Detailed {
  row: ListRow;
  detail: RowDetail;
}

export interface ActaFacts extends ListFacts {
  entries: readonly Detailed[];
}

/** For a list that was published with no template. */
const PLAIN_ACTA = [
  '# Comisión',
  'La forman {{comision}}.',
  '# Resultado: {{lista}}',
  'Solicitudes presentadas: {{presentadas}}. Admitidas: {{admitidas}}. No admitidas: {{no_admitidas}}. Los anexos dan el resultado de cada una.',
  '{{reparto}}',
].join('\n');

/** A rubric with more goes on in another table. */
const CRITERIA_PER_TABLE = 8;

/** The committee's report (article 24.4 of Ley 38/2003). It names no evaluator. */
export function actaPdf(facts: ActaFacts, letterhead: LetterheadFacts): Outline {
  const { kind, heading, minutes, entries } = facts;
  const { committee, meeting, papers, decisions, alegaciones } = minutes;
  const signers = (meeting?.attendance.filter(({ present }) => present) ?? committee).map(
    memberInWords,
  );
  const pdf = openListPdf('Acta de la comisión de valoración', facts, letterhead);
  writeFilled(
    pdf,
    filled(papers?.templates.acta ?? PLAIN_ACTA, listValues(facts, letterhead.zone)),
  );
  if (decisions.length > 0) pdf.write('H2', 'Decisiones');
  for (const decision of decisions) pdf.write('text', decision);

  writeCommitteeAmounts(pdf, entries);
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
    `Firman esta acta de «${heading.callTitle}», con sus anexos.${meeting ? '' : '\nLugar y fecha de la sesión:'}`,
    signers.length > 0 ? signers : [''],
  );
  pdf.newPage({ landscape: true });
  writeAnnexes(pdf, facts);
  writeScores(pdf, entries);
  return pdf.outline;
}

function writeCommitteeAmounts(pdf: PdfWriter, entries: readonly Detailed[]): void {
  const decided = entries.filter((entry) => decisionInWords(entry).length > 0);
  if (decided.length > 0) pdf.write('H2', 'Importes y condiciones');
  for (const entry of decided) {
    const { registryNumber, title, requested } = entry.row;
    pdf.write(
      'H3',
      `N.º ${registryNumber}, ${title}${requested > 0 ? `: solicita ${formatEuros(requested)}` : ''}`,
    );
    for (const line of decisionInWords(entry)) pdf.write('text', withTaxIdsMasked(line));
  }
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
