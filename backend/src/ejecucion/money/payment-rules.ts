import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { LedgerEntry } from '#model/ejecucion/ledger.entity';
import { notOwn, type ProjectFacts } from '#model/proyectos/project.lifecycle';
import { type Day, spelledDay } from '#platform/clock/days';
import { conflict, invalidFields } from '#platform/http/api-error';
import type { Refusal } from '#platform/lifecycle/lifecycle';
import { folded, formatEuros } from '#platform/text/spanish';
import { heldBy, isSettled, standingEntries, totalFigures } from './ledger.js';
import type { ProjectLedger } from './ledgers.js';

export type Payment = Pick<LedgerEntry, 'centerId' | 'kind' | 'amount' | 'day' | 'reference'>;

/** Two payments of one amount to one centre on one day are told apart only by their references. */
export function paymentKey({ centerId, kind, amount, day, reference }: Payment): string {
  return [centerId, kind, amount, day, folded(reference).replace(/\s/g, '')].join('|');
}

/** The treasury's day for a transfer is often not the one that somebody typed for it. */
export function isSameTransfer(entry: Payment, payment: Payment): boolean {
  return (
    payment.reference !== '' && paymentKey({ ...entry, day: payment.day }) === paymentKey(payment)
  );
}

export const sameTransferFault = ({ day }: Payment): string =>
  `Ya hay un apunte con esa referencia y ese importe, del ${spelledDay(day)}. Si su día está mal, anúlalo antes.`;

export interface PaymentFacts {
  today: Day;
  wasAccepted: boolean;
  /** What the project asked for, which no award of its own can have passed. */
  requested: number;
  /** Staff have said that it was paid although it was no longer due. */
  undue?: boolean;
  /** The day on which the project was last closed, or lost its award. */
  endedOn: Day | null;
}

type Books = Pick<ProjectLedger, 'status' | 'budget' | 'lines'>;

export function unlessPayable(ledger: Books, payment: Payment, facts: PaymentFacts): Refusal {
  const { centerId, kind, amount, day } = payment;
  if (!facts.wasAccepted)
    return conflict('invalid_state', 'El proyecto no ha aceptado ninguna ayuda.');
  if (!ledger.budget.centerIds.includes(centerId))
    return invalidFields({ centerId: 'Ese centro no participa en el proyecto.' });
  if (day > facts.today)
    return invalidFields({
      day: 'Solo se registra lo que ya se ha pagado o devuelto: el día no puede ser futuro.',
    });
  const held = heldBy(ledger, centerId);
  const line = ledger.lines.find((one) => one.centerId === centerId);
  // What moved before the project was settled can be recorded afterwards, under the limits of its own day.
  const settled = isSettled(ledger.status) && day >= (facts.endedOn ?? day);
  if (kind === 'reintegro') {
    const most = settled ? (line?.toRefund ?? 0) : held;
    return amount > most
      ? conflict(
          'over_refund',
          `Ese centro ${settled ? 'tiene que devolver' : 'ha cobrado'} ${formatEuros(most)}: no puede reintegrar ${formatEuros(amount)}.`,
        )
      : undefined;
  }
  if (facts.undue) {
    const { paid, refunded } = totalFigures(ledger.lines);
    return paid - refunded + amount > facts.requested
      ? conflict(
          'over_request',
          `El proyecto solicitó ${formatEuros(facts.requested)} en total: no puede haber cobrado más.`,
        )
      : undefined;
  }
  const ceiling = (settled ? line?.justified : line?.awarded) ?? 0;
  return held + amount > ceiling
    ? conflict(
        'over_award',
        `A ese centro le corresponden ${formatEuros(ceiling)} y ya ha cobrado ${formatEuros(held)}: no se le pueden pagar ${formatEuros(amount)}.`,
      )
    : undefined;
}

export function unlessReversible(
  ledger: Pick<ProjectLedger, 'entries' | 'lines'>,
  entry: LedgerEntry,
): Refusal {
  if (!standingEntries(ledger.entries).includes(entry))
    return conflict(
      'invalid_state',
      entry.reversesId
        ? 'Una anulación no se puede anular: registra de nuevo el apunte.'
        : 'Ese apunte ya está anulado.',
    );
  return entry.kind === 'pago' && entry.amount > heldBy(ledger, entry.centerId)
    ? conflict(
        'refund_recorded',
        'El centro ya ha devuelto parte de ese pago: anula antes el reintegro.',
      )
    : undefined;
}

export function unlessBookkeeper(
  { isOwn }: Pick<ProjectFacts, 'isOwn'>,
  { stage }: Convocatoria,
): Refusal {
  return (
    notOwn({ isOwn }) ??
    (stage === 'archivada'
      ? conflict('invalid_state', 'La convocatoria está archivada.')
      : undefined)
  );
}
