import { percentCap } from '#convocatorias/forms/budget';
import { amountIn, type Budget } from '#ejecucion/changes/moved-budget';
import { cellFault } from '#model/convocatorias/field-checks';
import type { BudgetSection } from '#model/convocatorias/form';
import { type Answers, type Cell, rowsOf } from '#model/proyectos/content';
import type { Problem } from '#model/proyectos/targets';
import { type Day, isDay, spelledDay } from '#platform/clock/days';
import { NamedDto } from '#platform/http/common.dto';
import { LIMITS } from '#platform/limits';
import { byLargestRemainder, sumOf } from '#platform/text/decimal';
import { folded, formatEuros, formatNumber } from '#platform/text/spanish';
import { centerOption, expensesField } from './justification-form.js';
import { type BalanceDto, CenterBalanceDto, type SectionBalanceDto } from './justification.dto.js';

/** What the expenses are set against. */
export interface Grant {
  awarded: number;
  sections: readonly BudgetSection[];
  budget: Budget;
  /** Each centre's part of the award, the lead centre first.  */
  centers: readonly (NamedDto & { awarded: number })[];
  struckConcepts: readonly string[];
  convocatoriaOpensAt: Date | null;
  executionStartsOn: Day | null;
  executionEndsOn: Day | null;
}

interface Expense {
  section: BudgetSection;
  field: string;
  id: string;
  /** Its row, from 1. */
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

/** A centre justifies up to its own part. The expenses that name no centre fill what is left of the parts, in proportion. */
function centerBalances({ centers }: Grant, expenses: readonly Expense[]): CenterBalanceDto[] {
  const spent = centers.map(({ id }) =>
    sumOf(
      expenses
        .filter(({ cells }) => centers.length === 1 || cells.centro === centerOption(id))
        .map(({ amount }) => amount),
    ),
  );
  const room = centers.map(({ awarded }, index) => Math.max(0, awarded - (spent[index] ?? 0)));
  const common = sumOf(expenses.map(({ amount }) => amount)) - sumOf(spent);
  const filled = byLargestRemainder(Math.min(common, sumOf(room)), room);
  return centers.map((center, index) => {
    const total = (spent[index] ?? 0) + (filled[index] ?? 0);
    return { ...center, spent: total, justified: Math.min(total, center.awarded) };
  });
}

/** What was spent beyond the award is the centre's own, and what was not spent goes back. */
export function balanceOf(grant: Grant, answers: Answers): BalanceDto {
  const expenses = expensesIn(grant.sections, answers);
  const sections = grant.sections.map((section) => {
    const budgeted = amountIn(grant.budget, { sectionId: section.id });
    const spent = sumOf(
      expenses.filter((expense) => expense.section === section).map(({ amount }) => amount),
    );
    return { title: section.title, budgeted, spent, deviation: spent - budgeted };
  });
  const spent = sumOf(sections.map((section) => section.spent));
  const centers = centerBalances(grant, expenses);
  const justified = sumOf(centers.map((center) => center.justified));
  return {
    ...{ sections, centers, spent, justified },
    awarded: grant.awarded,
    unspent: grant.awarded - justified,
    warnings: [
      ...budgetWarnings(grant, sections, spent),
      ...(justified < Math.min(spent, grant.awarded) ? centers.flatMap(excessWarning) : []),
      ...invoiceWarnings(grant, expenses),
    ],
  };
}

function excessWarning({ name, spent, awarded }: CenterBalanceDto): string[] {
  return spent > awarded
    ? [
        `${name} gasta ${formatEuros(spent - awarded)} más que su parte de la ayuda. Solo contarán si se le pasa dinero de otro centro, con un cambio de presupuesto.`,
      ]
    : [];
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
