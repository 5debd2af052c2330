// How lists read, in notices, PDFs and spreadsheets alike.
import type { AllocationRule } from '#model/convocatorias/convocatoria.entity';
import type { ListKind, ListRow, Outcome, RowDetail } from '#model/resoluciones/list-content';
import { spelledOut } from '#platform/clock/days';
import { amountDue, awardRemarks, isUnfunded } from '#platform/text/award-remarks';
import { formatEuros, formatScore, listed } from '#platform/text/spanish';

export const OUTCOME_LABELS: Record<Outcome, string> = {
  pendiente: 'Pendiente',
  admitido: 'Admitido',
  concedido: 'Concedido',
  reserva: 'En reserva',
  denegado: 'Denegado',
  renunciado: 'Renuncia',
  excluido: 'Excluido',
  desistido: 'Desistido',
  retirado: 'Retirado',
};

export const RULE_WORDS: Record<AllocationRule, string> = {
  detener:
    'El crédito se reparte por orden de puntuación, y el reparto se detiene en el primer proyecto que no cabe.',
  saltar:
    'El crédito se reparte por orden de puntuación. El proyecto que no cabe pasa a la reserva, y se sigue con los que caben.',
  parcial:
    'El crédito se reparte por orden de puntuación. El primer proyecto que no cabe recibe lo que queda.',
  prorrata:
    'El crédito se prorratea entre todos los proyectos que superan la valoración, en proporción a sus importes.',
};

export const EXTRACT_WORDS =
  'Extracto con tus proyectos. La evaluación es ciega y tú puedes evaluar, así que verás la lista entera tras la resolución.';

export const NO_MONEY_WORDS =
  'Sin dotación económica: las plazas se conceden por orden de puntuación.';

/** «la ayuda de 5.000,00 €», or its like for an award with no money. */
export function awardInWords(amount: number): string {
  return amount > 0 ? `la ayuda de ${formatEuros(amount)}` : 'la ayuda, sin dotación económica';
}

export function outcomeLabel(kind: ListKind, outcome: Outcome): string {
  return kind === 'provisional' && outcome === 'concedido' ? 'Propuesto' : OUTCOME_LABELS[outcome];
}

export function remarksOf(row: ListRow): string[] {
  return [...row.notes, ...awardRemarks(row), ...(row.remark ? [row.remark] : [])];
}

export function resultInWords(kind: ListKind, row: ListRow): string {
  const { outcome, awarded, score, merits, position } = row;
  const amount = `${awarded < amountDue(row) ? 'una ayuda parcial de ' : ''}${formatEuros(awarded)}`;
  const parts = [
    outcomeLabel(kind, outcome) +
      (awarded > 0 ? `, con ${amount}` : isUnfunded(row) ? ', sin financiación' : ''),
    score !== null &&
      `${formatScore(score)} puntos${merits === undefined ? '' : ` (${formatScore(merits)} por méritos)`}${position ? `, posición ${position}` : ''}`,
  ];
  return `${parts.filter(Boolean).join('. ')}.`;
}

/** What the committee decided on a project, for its authors alone. */
export function decisionInWords({ row, detail }: { row: ListRow; detail: RowDetail }): string[] {
  const { committeeReason, conditions } = detail;
  const decision =
    row.requested === 0 || row.committeeAmount === undefined
      ? 'Motivo de la comisión:'
      : row.committeeAmount === 0
        ? 'La comisión lo aprueba sin financiación. Motivo:'
        : `La comisión fija su importe en ${formatEuros(amountDue(row))}. Motivo:`;
  return [
    committeeReason && `${decision} ${committeeReason}`,
    conditionsInWords(conditions),
  ].flatMap((line) => line || []);
}

export function conditionsInWords(conditions: string | undefined): string {
  return conditions ? `Condiciones: ${conditions}` : '';
}

export function replacementInWords(reason: string | null | undefined): string {
  return reason ? `Sustituye a la anterior. Motivo: ${reason}` : '';
}

export function termInWords(kind: ListKind, endsAt: Date, zone: string): string {
  const end = spelledOut(endsAt, zone);
  return kind === 'provisional'
    ? `Se puede presentar una alegación por proyecto, en el portal, hasta el ${end}. Esta lista no crea ningún derecho a la ayuda.`
    : `Las ayudas concedidas deben aceptarse en el portal hasta el ${end}.`;
}

/** Says which projects a corrected provisional list gives a new term to. */
export function termLimitsInWords(registryNumbers: readonly number[]): string {
  const whose = listed(registryNumbers.map((number) => `n.º ${number}`));
  return `Solo tienen un plazo nuevo los proyectos cuyo resultado ha cambiado${whose && ` (${whose})`}. Los plazos que abrió la lista anterior siguen su curso.`;
}
