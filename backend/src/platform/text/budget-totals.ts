// A budget's arithmetic. The browser runs it too, so that totals are right as one types.
import { divideHalfUp, hundredths, sumOf } from './decimal.js';
import { formatEuros } from './spanish.js';
import { maxAmountFor } from './type-limits.js';

interface Line {
  sectionId: string;
  units: number | null;
  unitPrice: number | null;
  taxRate: number | null;
}

interface Section {
  id: string;
  maxAmount?: number;
  maxPercent?: number;
}

export interface BudgetTotals {
  total: number;
  /** A section's `cap` is the lower of its two caps, in cents, at the budget's present total. */
  sections: { sectionId: string; total: number; cap: number | null }[];
}

/** Units × price × (1 + tax), in cents, rounded once, half up. An incomplete line counts as zero. */
export function lineAmount({ units, unitPrice, taxRate }: Omit<Line, 'sectionId'>): number {
  const exact =
    hundredths(units ?? 0) *
    BigInt(Math.round(unitPrice ?? 0)) *
    (10_000n + hundredths(taxRate ?? 0));
  return Number(divideHalfUp(exact, 1_000_000n));
}

/** The cap is rounded down: whole cents are within the percentage exactly when they are within it. */
export function percentCap({ maxPercent }: Section, total: number): number {
  return maxPercent === undefined
    ? Infinity
    : Number((BigInt(total) * hundredths(maxPercent)) / 10_000n);
}

export function budgetTotals(
  { budgetSections }: { budgetSections: readonly Section[] },
  lines: readonly Line[],
): BudgetTotals {
  const totalOf = ({ id }: Section): number =>
    sumOf(lines.filter(({ sectionId }) => sectionId === id).map(lineAmount));
  const total = sumOf(budgetSections.map(totalOf));
  const sections = budgetSections.map((section) => {
    const cap = Math.min(section.maxAmount ?? Infinity, percentCap(section, total));
    return { sectionId: section.id, total: totalOf(section), cap: cap === Infinity ? null : cap };
  });
  return { total, sections };
}

/** What to say of a total that passes its maximum, if it does. */
export function excessFault(total: number, maxAmount = Infinity): string | undefined {
  if (total <= maxAmount) return undefined;
  return `Suma ${formatEuros(total)} y el máximo es ${formatEuros(maxAmount)}.`;
}

/** The same for a whole budget, whose maximum may depend on its partner centres. */
export function totalFault(
  form: Parameters<typeof maxAmountFor>[0],
  total: number,
  partners: readonly { kind: string }[],
): string | undefined {
  const most = maxAmountFor(form, partners);
  const fault = excessFault(total, most);
  const growth = maxAmountFor(form, [...partners, { kind: 'center' }]) - most;
  return fault && growth > 0
    ? `${fault} Otro centro socio lo subiría ${formatEuros(growth)}.`
    : fault;
}

/** What to say of each centre whose own lines pass the cap on a centre's part. */
export function centerCapFaults(
  cap: number | undefined,
  lines: readonly (Line & { partnerId?: string })[],
  partners: readonly { id: string; kind: string }[],
): string[] {
  if (!cap) return [];
  const spenders = [
    undefined,
    ...partners.filter(({ kind }) => kind === 'center').map(({ id }) => id),
  ];
  return spenders.flatMap((spender, index) => {
    const spent = sumOf(lines.filter(({ partnerId }) => partnerId === spender).map(lineAmount));
    const who = index === 0 ? 'El centro coordinador' : `El centro socio ${index}`;
    return spent > cap
      ? `${who} gasta ${formatEuros(spent)} y el máximo por centro es ${formatEuros(cap)}.`
      : [];
  });
}
