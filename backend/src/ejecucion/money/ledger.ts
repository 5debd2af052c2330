import { type Budget, sharesOf } from '#ejecucion/changes/moved-budget';
import { LedgerEntry, type PaymentKind } from '#model/ejecucion/ledger.entity';
import { EXECUTING_STATUSES, type ProjectStatus } from '#model/proyectos/project.lifecycle';
import { byLargestRemainder, divideHalfUp, hundredths, sumOf } from '#platform/text/decimal';

/** Amounts are cents. Once it is settled, justified = paid − refunded + toPay − toRefund. */
export interface LedgerFigures {
  awarded: number;
  paid: number;
  justified: number;
  toPay: number;
  toRefund: number;
  refunded: number;
}

export type LedgerLine = LedgerFigures & { centerId: number };

export type Entry = Pick<LedgerEntry, 'centerId' | 'kind' | 'amount'>;

export interface LedgerTerms {
  status: ProjectStatus;
  awarded: number;
  budget: Budget;
  advancePercent: number;
  /** Of a closed project: what was approved in all and, unless the first release closed it, of each centre. */
  approved: { amount: number; byCenter?: Record<number, number> } | null;
}

/** Until then a centre can keep its whole part. From then on, only what it has justified. */
export function isSettled(status: ProjectStatus): boolean {
  return status !== 'concedido' && !EXECUTING_STATUSES.includes(status);
}

/** The entries that count: those that are no reversal, and have not been reversed. */
export function standingEntries<Row extends Pick<LedgerEntry, 'id' | 'reversesId'>>(
  entries: readonly Row[],
): Row[] {
  const reversed = new Set(entries.map(({ reversesId }) => reversesId));
  return entries.filter(({ id, reversesId }) => reversesId === null && !reversed.has(id));
}

/** A line for each centre that has a part of the award, or has had money. */
export function ledgerLines(
  { status, awarded, budget, advancePercent, approved }: LedgerTerms,
  entries: readonly Entry[],
): LedgerLine[] {
  const shares = sharesOf(awarded, budget);
  const advance = EXECUTING_STATUSES.includes(status)
    ? Number(divideHalfUp(BigInt(awarded) * hundredths(advancePercent), 10_000n))
    : 0;
  const [advances, approvals] = [advance, approved?.amount ?? 0].map((amount) =>
    byLargestRemainder(amount, shares),
  ) as [number[], number[]];
  const lines = budget.centerIds.map((centerId, index) => {
    const total = (kind: PaymentKind): number =>
      sumOf(
        entries
          .filter((entry) => entry.centerId === centerId && entry.kind === kind)
          .map(({ amount }) => amount),
      );
    const [share, paid, refunded] = [shares[index] ?? 0, total('pago'), total('reintegro')];
    const justified = (approved?.byCenter ? approved.byCenter[centerId] : approvals[index]) ?? 0;
    const held = paid - refunded;
    // A centre that gives part of its advance back is not owed it again.
    const [toPay, toRefund] = isSettled(status)
      ? [justified - held, held - justified]
      : [(advances[index] ?? 0) - paid, held - share];
    return {
      centerId,
      awarded: share,
      paid,
      justified,
      toPay: Math.max(0, toPay),
      toRefund: Math.max(0, toRefund),
      refunded,
    };
  });
  return lines.filter((line) => line.awarded > 0 || line.paid > 0);
}

export function totalFigures(lines: readonly LedgerFigures[]): LedgerFigures {
  const sum = (figure: keyof LedgerFigures): number => sumOf(lines.map((line) => line[figure]));
  return {
    awarded: sum('awarded'),
    paid: sum('paid'),
    justified: sum('justified'),
    toPay: sum('toPay'),
    toRefund: sum('toRefund'),
    refunded: sum('refunded'),
  };
}

/** What a centre has been paid and has not given back. */
export function heldBy({ lines }: { lines: readonly LedgerLine[] }, centerId: number): number {
  const { paid = 0, refunded = 0 } = lines.find((line) => line.centerId === centerId) ?? {};
  return paid - refunded;
}
