import type { BudgetSection, FormDefinition } from '#model/convocatorias/form';
import type { BudgetLine, Partner } from '#model/proyectos/content';
import type { Fault, Problem } from '#model/proyectos/targets';
import {
  budgetTotals,
  centerCapFaults,
  excessFault,
  lineAmount,
  percentCap,
  totalFault,
} from '#platform/text/budget-totals';
import { sumOf } from '#platform/text/decimal';
import { eitherOf, formatEuros, formatNumber, listed } from '#platform/text/spanish';

export { budgetTotals, lineAmount, percentCap };

export function budgetProblems(
  form: FormDefinition,
  lines: readonly BudgetLine[],
  partners: readonly Partner[] = [],
): Problem[] {
  const { noMoney, fixedAmounts, amountPerCenter } = form.limits ?? {};
  if (noMoney) return [];
  const asked = lines.filter(({ sectionId }) =>
    form.budgetSections.some(({ id }) => id === sectionId),
  );
  if (fixedAmounts) return ofWholeBudget(fixedAmountFault(fixedAmounts, asked));
  const { total } = budgetTotals(form, lines);
  const problems = form.budgetSections.flatMap((section) => {
    const own = lines.filter(({ sectionId }) => sectionId === section.id);
    return [...own.flatMap(lineFaults), ...capFaults(section, own, total)].map(
      (fault): Problem => ({
        target: `budget:${section.id}`,
        label: `Presupuesto: ${section.title}`,
        ...fault,
      }),
    );
  });
  return [
    ...problems,
    ...ofWholeBudget(
      total === 0 ? 'Añade al menos un gasto con su importe.' : totalFault(form, total, partners),
    ),
    ...ofWholeBudget(...centerCapFaults(amountPerCenter, asked, partners)),
  ];
}

function ofWholeBudget(...messages: (string | undefined)[]): Problem[] {
  return messages.flatMap((message) =>
    message ? { target: 'budget', label: 'Presupuesto', message } : [],
  );
}

function fixedAmountFault(
  amounts: readonly number[],
  [line, ...others]: readonly BudgetLine[],
): string | undefined {
  return line && others.length === 0 && amounts.includes(lineAmount(line))
    ? undefined
    : `Elige uno de los importes de la modalidad: ${eitherOf(amounts.map(formatEuros))}.`;
}

function lineFaults(line: BudgetLine, index: number): Fault[] {
  const lacks = Object.entries({
    concept: line.concept.trim() === '' && 'el concepto',
    units: !line.units && 'las unidades',
    unitPrice: !line.unitPrice && 'el precio',
    taxRate: line.taxRate === null && 'el impuesto (0 si no lleva)',
  }).filter(([, words]) => words);
  if (lacks.length === 0) return [];
  const advice = `Completa ${listed(lacks.map(([, words]) => String(words)))}`;
  const place = { entryId: line.id, inputs: lacks.map(([input]) => input), message: `${advice}.` };
  return [{ message: `${advice} del gasto ${index + 1}.`, place }];
}

function capFaults(section: BudgetSection, lines: BudgetLine[], budgetTotal: number): Fault[] {
  const total = sumOf(lines.map(lineAmount));
  const cap = percentCap(section, budgetTotal);
  const share = `${formatNumber(section.maxPercent ?? 100)} % del presupuesto`;
  return [
    excessFault(total, section.maxAmount),
    total > cap &&
      `Suma ${formatEuros(total)} y no puede superar el ${share} (ahora, ${formatEuros(cap)}).`,
  ].flatMap((message) => (message ? { message } : []));
}
