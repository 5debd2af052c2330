import type { FormDefinition } from '#model/convocatorias/form';
import type { BudgetMove, Pot } from '#model/ejecucion/change.entity';
import { type BudgetLine, partnerCenterIdsOf, type ProjectContent } from '#model/proyectos/content';
import type { FieldErrors } from '#platform/http/api-error';
import { lineAmount, percentCap } from '#platform/text/budget-totals';
import { byLargestRemainder, sumOf } from '#platform/text/decimal';
import { formatEuros } from '#platform/text/spanish';
import type { Granted } from './granted-changes.js';

/** A project's eligible budget, by section and centre. */
export interface Budget {
  /** The lead centre first. */
  centerIds: number[];
  pots: (Pot & { amount: number })[];
}

type Move = Pick<BudgetMove, 'from' | 'to' | 'amount'>;

/** `content` has only the lines that are eligible. */
export function budgetOf(
  content: Pick<ProjectContent, 'centerId' | 'partners' | 'budget'>,
): Budget {
  const leadId = content.centerId as number;
  return {
    centerIds: [leadId, ...partnerCenterIdsOf(content)],
    pots: content.budget.map((line) => ({
      sectionId: line.sectionId,
      centerId: spenderOf(content, line),
      amount: lineAmount(line),
    })),
  };
}

export function spenderOf(
  { centerId, partners }: Pick<ProjectContent, 'centerId' | 'partners'>,
  { partnerId }: BudgetLine,
): number {
  return partners.find(({ id }) => id === partnerId)?.centerId ?? (centerId as number);
}

export function withMove({ centerIds, pots }: Budget, { from, to, amount }: Move): Budget {
  return { centerIds, pots: [...pots, { ...from, amount: -amount }, { ...to, amount }] };
}

/** What the budget has in a section, for a centre, for both at once, or in all. */
export function amountIn({ pots }: Budget, { sectionId, centerId }: Partial<Pot> = {}): number {
  const matching = pots.filter(
    (pot) =>
      (sectionId ?? pot.sectionId) === pot.sectionId && (centerId ?? pot.centerId) === pot.centerId,
  );
  return sumOf(matching.map(({ amount }) => amount));
}

/** Splits an amount among the centres by their eligible budget. With no budget, the lead centre has it all. */
export function sharesOf(amount: number, budget: Budget): number[] {
  const weights = budget.centerIds.map((centerId) => amountIn(budget, { centerId }));
  return byLargestRemainder(amount, weights.some(Boolean) ? weights : weights.with(0, 1));
}

/** Why a move cannot be made. A cap binds only what the move makes larger. */
export function moveFaults(
  { budgetSections, limits = {} }: FormDefinition,
  budget: Budget,
  move: Move,
): FieldErrors {
  const { from, to, amount } = move;
  const section = budgetSections.find(({ id }) => id === to.sectionId);
  if (!section || !budgetSections.some(({ id }) => id === from.sectionId))
    return { 'to.sectionId': 'El presupuesto no tiene esa partida.' };
  if (![from, to].every(({ centerId }) => budget.centerIds.includes(centerId)))
    return { 'to.centerId': 'Ese centro no participa en el proyecto.' };
  if (from.sectionId === to.sectionId && from.centerId === to.centerId)
    return { 'to.sectionId': 'Elige un destino distinto del origen.' };
  const held = amountIn(budget, from);
  if (amount > held) return { amount: `En el origen solo hay ${formatEuros(held)}.` };

  const after = withMove(budget, move);
  const inSection = amountIn(after, { sectionId: to.sectionId });
  const cap = Math.min(section.maxAmount ?? Infinity, percentCap(section, amountIn(after)));
  if (from.sectionId !== to.sectionId && inSection > cap)
    return {
      amount: `«${section.title}» sumaría ${formatEuros(inSection)}, y su tope es ${formatEuros(cap)}.`,
    };
  const ofCenter = amountIn(after, { centerId: to.centerId });
  const { amountPerCenter = Infinity } = limits;
  return from.centerId !== to.centerId && ofCenter > amountPerCenter
    ? {
        amount: `Ese centro tendría ${formatEuros(ofCenter)}, y el máximo por centro es ${formatEuros(amountPerCenter)}.`,
      }
    : {};
}

/** What can still move with no decision. Every move within the margin uses it up, even one that undoes another. */
export function marginLeft(
  awarded: number,
  percent: number,
  moves: readonly Granted<BudgetMove>[],
): number {
  const used = sumOf(
    moves.filter(({ isWithinMargin }) => isWithinMargin).map(({ details }) => details.amount),
  );
  return Math.max(0, percentCap({ id: '', maxPercent: percent }, awarded) - used);
}
