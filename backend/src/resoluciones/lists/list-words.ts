// How lists read, in notices, PDFs and spreadsheets alike.
import type { AllocationRule } from '#model/convocatorias/convocatoria.entity';
import type { ListKind, ListRow, Outcome } from '#model/resoluciones/list-content';
import { spelledOut } from '#platform/clock/days';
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
};

export const EXTRACT_WORDS =
  'Extracto con tus proyectos. La evaluación es ciega y tú puedes evaluar, así que verás la lista entera tras la resolución.';

export const NO_MONEY_WORDS =
  'Sin dotación económica: las plazas se conceden por orden de puntuación.';

/** «la ayuda de 5.000,00 €», or its like in a type with no money. */
export function awardInWords(amount: number): string {
  return amount > 0 ? `la ayuda de ${formatEuros(amount)}` : 'la ayuda, sin dotación económica';
}

export function outcomeLabel(kind: ListKind, outcome: Outcome): string {
  return kind === 'provisional' && outcome === 'concedido' ? 'Propuesto' : OUTCOME_LABELS[outcome];
}

export function remarksOf({ notes, remark, eligible, requested, awarded }: ListRow): string[] {
  return [
    ...notes,
    ...(awarded > 0 && awarded < eligible ? ['Ayuda parcial.'] : []),
    ...(eligible < requested
      ? [`Gastos no subvencionables: ${formatEuros(requested - eligible)}.`]
      : []),
    ...(remark ? [remark] : []),
  ];
}

export function resultInWords(
  kind: ListKind,
  { outcome, awarded, eligible, score, merits, position }: ListRow,
): string {
  const amount = `${awarded < eligible ? 'una ayuda parcial de ' : ''}${formatEuros(awarded)}`;
  const parts = [
    outcomeLabel(kind, outcome) + (awarded > 0 ? `, con ${amount}` : ''),
    score !== null &&
      `${formatScore(score)} puntos${merits === undefined ? '' : ` (${formatScore(merits)} por méritos)`}${position ? `, posición ${position}` : ''}`,
  ];
  return `${parts.filter(Boolean).join('. ')}.`;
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
