// The browser runs this file too, so that a list reads the same on screen as in its files.
import { sumOf } from './decimal.js';
import { counted, formatEuros, listed } from './spanish.js';

/** A row of a ranking or a list. Amounts are cents. */
interface Awarded {
  outcome: string;
  requested: number;
  eligible: number;
  committeeAmount?: number;
  conditionsStamp?: string;
  awarded: number;
}

type Granted = Pick<Awarded, 'outcome' | 'requested' | 'awarded'>;

/** What the project gets if there is credit for it. */
export function amountDue({
  eligible,
  committeeAmount = eligible,
}: Pick<Awarded, 'eligible' | 'committeeAmount'>): number {
  return Math.min(eligible, committeeAmount);
}

/** Whether it asked for money and is approved with none. */
export function isUnfunded({ outcome, awarded, requested }: Granted): boolean {
  return outcome === 'concedido' && awarded === 0 && requested > 0;
}

/** Whether it gets money or, in a type that has none, a place. */
export function isFunded(row: Granted): boolean {
  return row.awarded > 0 || (row.outcome === 'concedido' && !isUnfunded(row));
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

/** «3 ayudas por un total de 9.000,00 € y 1 proyecto aprobado sin financiación». Empty if there is none. */
export function awardsInWords(rows: readonly Awarded[]): string {
  const granted = rows.filter(({ outcome }) => outcome === 'concedido');
  const funded = granted.filter(({ awarded }) => awarded > 0);
  const unfunded = granted.length - funded.length;
  const total = formatEuros(sumOf(funded.map(({ awarded }) => awarded)));
  const parts = [
    funded.length > 0 && `${counted(funded.length, 'ayuda', 'ayudas')} por un total de ${total}`,
    unfunded > 0 &&
      `${counted(unfunded, 'proyecto aprobado', 'proyectos aprobados')} sin financiación`,
  ];
  return listed(parts.filter((part) => part !== false));
}
