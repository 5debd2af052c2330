import type { BudgetSection, FormDefinition } from '#model/convocatorias/form';
import type { BudgetLine } from '#model/proyectos/content';
import type { Problem } from '#model/proyectos/targets';
import { divideHalfUp, hundredths, sumOf } from '#platform/text/decimal';
import { formatEuros, formatNumber, listed } from '#platform/text/spanish';

export interface SectionTotal {
  sectionId: string;
  total: number;
  /** The lower of the section's caps, in cents, at the budget's present total. */
  cap: number | null;
}

export interface BudgetTotals {
  total: number;
  sections: SectionTotal[];
}

/** Units × price × (1 + tax), in cents, rounded once, half up. An incomplete line counts as zero. */
export function lineAmount({ units, unitPrice, taxRate }: BudgetLine): number {
  const exact =
    hundredths(units ?? 0) * BigInt(unitPrice ?? 0) * (10_000n + hundredths(taxRate ?? 0));
  return Number(divideHalfUp(exact, 1_000_000n));
}

/** Rounded down: a whole number of cents is within the percentage exactly when it is within this. */
export function percentCap({ maxPercent }: BudgetSection, total: number): number {
  return maxPercent === undefined
    ? Infinity
    : Number((BigInt(total) * hundredths(maxPercent)) / 10_000n);
}

function linesOf(section: BudgetSection, lines: readonly BudgetLine[]): BudgetLine[] {
  return lines.filter((line) => line.sectionId === section.id);
}

export function budgetTotals(form: FormDefinition, lines: readonly BudgetLine[]): BudgetTotals {
  const totalOf = (section: BudgetSection): number =>
    sumOf(linesOf(section, lines).map(lineAmount));
  const total = sumOf(form.budgetSections.map(totalOf));
  const sections = form.budgetSections.map((section) => {
    const cap = Math.min(section.maxAmount ?? Infinity, percentCap(section, total));
    return { sectionId: section.id, total: totalOf(section), cap: cap === Infinity ? null : cap };
  });
  return { total, sections };
}

export function budgetProblems(form: FormDefinition, lines: readonly BudgetLine[]): Problem[] {
  const { total } = budgetTotals(form, lines);
  const problems = form.budgetSections.flatMap((section) =>
    sectionFaults(section, linesOf(section, lines), total).map((message): Problem => ({
      target: `budget:${section.id}`,
      label: `Presupuesto: ${section.title}`,
      message,
    })),
  );
  const whole = (message: string): number =>
    problems.push({ target: 'budget', label: 'Presupuesto', message });
  if (total === 0) whole('Añade al menos un gasto con su importe.');
  if (total > form.maxAmount) {
    whole(`Suma ${formatEuros(total)} y el máximo es ${formatEuros(form.maxAmount)}.`);
  }
  return problems;
}

function sectionFaults(section: BudgetSection, lines: BudgetLine[], budgetTotal: number): string[] {
  const faults = lines.flatMap((line, index) => {
    const lacks = [
      line.concept.trim() === '' && 'el concepto',
      !line.units && 'las unidades',
      !line.unitPrice && 'el precio',
      line.taxRate === null && 'el impuesto (0 si no lleva)',
    ].filter((part) => part !== false);
    return lacks.length > 0 ? [`Completa ${listed(lacks)} del gasto ${index + 1}.`] : [];
  });
  const total = sumOf(lines.map(lineAmount));
  const { maxAmount = Infinity, maxPercent = 100 } = section;
  if (total > maxAmount) {
    faults.push(`Suma ${formatEuros(total)} y el máximo es ${formatEuros(maxAmount)}.`);
  }
  if (total > percentCap(section, budgetTotal)) {
    const share = `${formatNumber(maxPercent)} % del presupuesto`;
    const cap = formatEuros(percentCap(section, budgetTotal));
    faults.push(`Suma ${formatEuros(total)} y no puede superar el ${share} (ahora, ${cap}).`);
  }
  return faults;
}
