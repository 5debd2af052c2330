// The browser runs this file too, so that a list reads the same on screen as in its files.
import { formatEuros } from './spanish.js';

/** A row of a ranking or a list. Amounts are cents. */
interface Awarded {
  outcome: string;
  requested: number;
  eligible: number;
  committeeAmount?: number;
  conditionsStamp?: string;
  awarded: number;
}

/** What the project gets if there is credit for it. */
export function amountDue({
  eligible,
  committeeAmount = eligible,
}: Pick<Awarded, 'eligible' | 'committeeAmount'>): number {
  return Math.min(eligible, committeeAmount);
}

/** Whether it asked for money and is approved with none. */
export function isUnfunded({ outcome, awarded, requested }: Awarded): boolean {
  return outcome === 'concedido' && awarded === 0 && requested > 0;
}

/** Why a project's amount is not what it asked for, and whether it has conditions. */
export function awardRemarks(row: Awarded): string[] {
  const { requested, eligible, awarded, conditionsStamp } = row;
  const due = amountDue(row);
  return [
    isUnfunded(row) && 'Aprobado sin financiación.',
    due > 0 && due < eligible && `Importe fijado por la comisión: ${formatEuros(due)}.`,
    awarded > 0 && awarded < due && 'Ayuda parcial.',
    eligible < requested && `Gastos no subvencionables: ${formatEuros(requested - eligible)}.`,
    conditionsStamp && 'Con condiciones.',
  ].flatMap((remark) => remark || []);
}
