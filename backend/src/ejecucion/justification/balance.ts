import { lineAmount, percentCap } from '#convocatorias/forms/budget';
import { cellFault } from '#model/convocatorias/field-checks';
import type { BudgetSection } from '#model/convocatorias/form';
import { type Answers, type BudgetLine, type Cell, rowsOf } from '#model/proyectos/content';
import type { Problem } from '#model/proyectos/targets';
import { type Day, isDay, spelledDay } from '#platform/clock/days';
import { LIMITS } from '#platform/limits';
import { sumOf } from '#platform/text/decimal';
import { folded, formatEuros, formatNumber } from '#platform/text/spanish';
import { expensesField } from './justification-form.js';
import type { BalanceDto, SectionBalanceDto } from './justification.dto.js';

/** What the expenses are set against. */
export interface Grant {
  awarded: number;
  sections: readonly BudgetSection[];
  /** The lines of the budget in force, without the struck ones. */
  lines: readonly BudgetLine[];
  struckConcepts: readonly string[];
  convocatoriaOpensAt: Date | null;
  executionStartsOn: Day | null;
  executionEndsOn: Day | null;
}

interface Expense {
  section: BudgetSection;
  field: string;
  /** Its row, from 1. */
  id: string;
  number: number;
  /** Zero while it is not a valid amount. */
  amount: number;
  cells: Record<string, Cell>;
}

function expensesIn(sections: readonly BudgetSection[], answers: Answers): Expense[] {
  return sections.flatMap((section, index) =>
    rowsOf(answers[expensesField(index)]).map(({ id, cells }, row) => {
      const { importe } = cells;
      const valid =
        typeof importe === 'number' &&
        Number.isInteger(importe) &&
        importe > 0 &&
        importe <= LIMITS.cents;
      return {
        section,
        field: expensesField(index),
        id,
        number: row + 1,
        amount: valid ? importe : 0,
        cells,
      };
    }),
  );
}

/** What was spent beyond the award is the centre's own, and what was not spent goes back. */
export function balanceOf(grant: Grant, answers: Answers): BalanceDto {
  const expenses = expensesIn(grant.sections, answers);
  const sections = grant.sections.map((section) => {
    const budgeted = sumOf(
      grant.lines.filter(({ sectionId }) => sectionId === section.id).map(lineAmount),
    );
    const spent = sumOf(
      expenses.filter((expense) => expense.section === section).map(({ amount }) => amount),
    );
    return { title: section.title, budgeted, spent, deviation: spent - budgeted };
  });
  const spent = sumOf(sections.map((section) => section.spent));
  const justified = Math.min(spent, grant.awarded);
  return {
    ...{ sections, spent, justified },
    awarded: grant.awarded,
    unspent: grant.awarded - justified,
    warnings: [...budgetWarnings(grant, sections, spent), ...invoiceWarnings(grant, expenses)],
  };
}

function budgetWarnings(
  grant: Grant,
  sections: readonly SectionBalanceDto[],
  allSpent: number,
): string[] {
  const allBudgeted = sumOf(sections.map(({ budgeted }) => budgeted));
  const bySection = grant.sections.flatMap((section, index) => {
    const { title, maxAmount = Infinity, maxPercent = 100 } = section;
    const { spent = 0, budgeted = 0 } = sections[index] ?? {};
    return [
      spent > 0 && budgeted === 0 && `«${title}» no tiene presupuesto subvencionado.`,
      spent > maxAmount && `«${title}» supera su tope de ${formatEuros(maxAmount)}.`,
      spent > percentCap(section, Math.max(allSpent, grant.awarded)) &&
        `«${title}» supera su tope del ${formatNumber(maxPercent)} % del total.`,
    ];
  });
  const short =
    allBudgeted < grant.awarded &&
    allSpent > allBudgeted &&
    `Lo gastado supera el presupuesto en vigor, ${formatEuros(allBudgeted)}, que es menor que la ayuda.`;
  return [...bySection, short].filter((warning) => warning !== false);
}

/** They block nothing: an invoice can be shared, or be eligible for a reason that only a person can weigh. */
function invoiceWarnings(
  { convocatoriaOpensAt, executionStartsOn, executionEndsOn, struckConcepts }: Grant,
  expenses: readonly Expense[],
): string[] {
  const seen = new Set<string>();
  const struck = new Set(struckConcepts.map((concept) => folded(concept).trim()));
  return expenses.flatMap(({ section, number, cells }) => {
    const { concepto, proveedor, factura, fecha, pago } = cells;
    const invoice =
      proveedor && factura
        ? folded(`${String(proveedor)}|${String(factura)}`).replace(/\s/g, '')
        : '';
    const repeated = invoice !== '' && seen.has(invoice);
    seen.add(invoice);
    const faults = [
      struck.has(folded(String(concepto)).trim()) && 'ese concepto se declaró no subvencionable',
      isDay(fecha) && isDay(pago) && pago < fecha && 'el pago es anterior a la factura',
      repeated && 'esa factura ya figura en otro gasto',
      isDay(fecha) &&
        executionStartsOn &&
        fecha < executionStartsOn &&
        `la factura es anterior a la ejecución, que empieza el ${spelledDay(executionStartsOn)}`,
      // Costs can be backdated, so with no execution period only an earlier year stands out.
      isDay(fecha) &&
        !executionStartsOn &&
        convocatoriaOpensAt &&
        parseInt(fecha, 10) < convocatoriaOpensAt.getUTCFullYear() &&
        'la factura es de un año anterior al de la convocatoria',
      isDay(fecha) &&
        executionEndsOn &&
        fecha > executionEndsOn &&
        `la factura es posterior a la ejecución, que termina el ${spelledDay(executionEndsOn)}`,
    ];
    return faults.filter(Boolean).map((fault) => `«${section.title}», fila ${number}: ${fault}.`);
  });
}

/** Only what has been invoiced and paid can be justified. */
export function futureDateProblems(
  sections: readonly BudgetSection[],
  answers: Answers,
  today: Day,
): Problem[] {
  const dates = { fecha: 'Fecha de la factura', pago: 'Fecha de pago' };
  return expensesIn(sections, answers).flatMap(({ section, field, cells, ...row }) =>
    Object.entries(dates)
      .filter(([column]) => isDay(cells[column]) && cells[column] > today)
      .map(([id, label]): Problem => ({
        target: `field:${field}`,
        label: `Gastos: ${section.title}`,
        ...cellFault(row, { id, label }, 'No puede ser posterior a hoy.'),
      })),
  );
}
