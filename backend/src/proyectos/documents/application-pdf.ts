import type { FormDefinition } from '#model/convocatorias/form';
import type { ProjectVersion } from '#model/proyectos/project-version.entity';
import { spelledOut } from '#platform/clock/days';
import type { Outline, PdfColumn } from '#platform/pdf/outline';
import { PdfWriter } from '#platform/pdf/pdf-writer';
import { formatEuros, formatNumber } from '#platform/text/spanish';
import { ContentDto, type PricedLineDto } from '#proyectos/content/content.dto';
import { titleOf } from '#work/project-news';
import { writeAnswers } from './answers-pdf.js';
import { type DocumentFacts, headingFacts } from './document-facts.js';

const BUDGET_COLUMNS: PdfColumn[] = [
  { title: 'Concepto' },
  { title: 'Unidades', width: 56, right: true },
  { title: 'Precio', width: 80, right: true },
  { title: 'Impuesto', width: 56, right: true },
  { title: 'Importe', width: 84, right: true },
];

/** With no version it is the working copy, and every page says that it is not submitted. */
export function applicationPdf(
  facts: DocumentFacts,
  form: FormDefinition,
  version?: ProjectVersion,
  caveat?: string | null,
): Outline {
  const { issuer, zone, project, content } = facts;
  const reference = project.registryNumber
    ? `Registro n.º ${project.registryNumber}`
    : `Proyecto ${project.alias}`;
  const stateLine = version ? `${reference} · versión ${version.number}` : 'Borrador sin presentar';
  const pdf = new PdfWriter(titleOf(content), { issuer, footer: stateLine });
  if (version) pdf.write('note', `${stateLine} · ${spelledOut(version.submittedAt, zone)}`);
  else
    pdf.write('warning', 'Borrador sin presentar. Este documento no acredita ninguna solicitud.');
  if (caveat) pdf.write('warning', caveat);
  pdf.facts(headingFacts(facts));

  writeAnswers(pdf, form, content);

  if (!form.limits?.noMoney) writeBudget(pdf, form, content);
  if (version) pdf.write('H3', 'Huella del contenido (SHA-256)').write('code', version.digest);
  return pdf.outline;
}

function writeBudget(pdf: PdfWriter, form: FormDefinition, content: ContentDto): void {
  pdf.write('H2', 'Presupuesto');
  for (const section of form.budgetSections) {
    const total =
      content.sectionTotals.find(({ sectionId }) => sectionId === section.id)?.total ?? 0;
    const lines = content.budget.filter(({ sectionId }) => sectionId === section.id);
    pdf.write('H3', `${section.title}: ${formatEuros(total)}`);
    if (lines.length > 0) pdf.table(BUDGET_COLUMNS, lines.map(budgetRow));
  }
  pdf.write('H2', `Total solicitado: ${formatEuros(content.total)}`);
}

function budgetRow({
  concept,
  partnerName,
  units,
  unitPrice,
  taxRate,
  amount,
}: PricedLineDto): string[] {
  return [
    concept.replace(/\s+/g, ' ') + (partnerName ? ` (${partnerName})` : ''),
    formatNumber(units ?? 0),
    formatEuros(unitPrice ?? 0),
    `${formatNumber(taxRate ?? 0)} %`,
    formatEuros(amount),
  ];
}
