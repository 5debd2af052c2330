import { projectScore, type ProjectScore } from '#convocatorias/rubrics/score';
import type { AllocationRule } from '#model/convocatorias/convocatoria.entity';
import { criteriaOf, type RubricDefinition } from '#model/convocatorias/rubric';
import type { Scores } from '#model/evaluations/evaluation.entity';
import { amountDue } from '#platform/text/award-remarks';
import { formatNumber } from '#platform/text/spanish';
import { allocate, type Allotment, type Places } from './allocation.js';

export interface Entrant {
  registryNumber: number;
  typeId: number;
  /** What it asked for, less the struck lines. */
  eligible: number;
  /** The most that the committee gives it. */
  committeeAmount?: number;
  noMoney?: boolean;
  rubric: RubricDefinition;
  /** Its points for each of the rubric's merits. */
  merits?: Scores;
  /** The readings that count. There is at least one. */
  readings: readonly Scores[];
  /** Every sent one, if some do not count. */
  allReadings?: readonly Scores[];
}

export interface Placing<E> {
  entrant: E;
  /** Null for a project that misses a minimum. */
  position: number | null;
  score: number;
  /** Mean raw points, by criterion. */
  criteria: Scores;
  awarded: number;
  creditLeft: number | null;
  explanation: string;
  outcome: 'concedido' | 'reserva' | 'denegado';
  /** The minimums missed, or how a tie was broken. */
  notes: string[];
}

export interface Scored<E extends Entrant> extends ProjectScore {
  entrant: E;
}

export function scored<E extends Entrant>(entrant: E): Scored<E> {
  const score = projectScore(entrant.rubric, entrant.readings, entrant.allReadings, entrant.merits);
  if (entrant.eligible === 0 && !entrant.noMoney && entrant.committeeAmount !== 0)
    score.shortfalls.push('Ninguno de sus gastos es subvencionable.');
  const { total, criteria, sections, shortfalls } = score;
  return { entrant, total, criteria, sections, shortfalls };
}

/** By score, then the tie-break criteria, then registry number; the ineligible come last. A large call takes them a few at a time. */
export function* rank<E extends Entrant>(
  entrants: readonly Scored<E>[],
  credit: number,
  rule: AllocationRule,
  places?: Places,
): Generator<Placing<E>> {
  const ordered = entrants.toSorted(inRankingOrder);
  const eligible = ordered.filter(({ shortfalls }) => shortfalls.length === 0);
  const awards = allocate(
    eligible.map(({ entrant }) => ({
      need: amountDue(entrant),
      typeId: entrant.typeId,
      unfunded: entrant.committeeAmount === 0 && !entrant.noMoney,
      isCut: amountDue(entrant) < entrant.eligible,
    })),
    credit,
    rule,
    places,
  );
  for (const [index, item] of eligible.entries()) {
    const { granted, awarded, creditLeft, explanation } = awards[index] as Allotment;
    const ties = [eligible[index - 1], eligible[index + 1]]
      .filter((other): other is Scored<E> => other?.total === item.total)
      .map((other) => tieNote(item, other));
    yield {
      entrant: item.entrant,
      position: index + 1,
      score: item.total,
      criteria: item.criteria,
      awarded,
      creditLeft,
      explanation,
      outcome: granted ? 'concedido' : 'reserva',
      notes: ties[0] === ties[1] ? ties.slice(0, 1) : ties,
    };
  }
  yield* ordered
    .filter(({ shortfalls }) => shortfalls.length > 0)
    .map(({ entrant, total, criteria, shortfalls }): Placing<E> => ({
      entrant,
      position: null,
      score: total,
      criteria,
      explanation: 'No entra en el reparto.',
      awarded: 0,
      creditLeft: null,
      outcome: 'denegado',
      notes: shortfalls,
    }));
}

function decidingCriterion(a: Scored<Entrant>, b: Scored<Entrant>): string | undefined {
  return a.entrant.rubric.tieBreak.find((id) => a.criteria[id] !== b.criteria[id]);
}

function inRankingOrder(a: Scored<Entrant>, b: Scored<Entrant>): number {
  if (a.total !== b.total) return b.total - a.total;
  const id = decidingCriterion(a, b);
  if (id) return (b.criteria[id] ?? 0) - (a.criteria[id] ?? 0);
  return a.entrant.registryNumber - b.entrant.registryNumber;
}

function tieNote(item: Scored<Entrant>, other: Scored<Entrant>): string {
  const id = decidingCriterion(item, other);
  const { rubric } = item.entrant;
  const criterion =
    id && [...criteriaOf(rubric), ...(rubric.merits ?? [])].find((one) => one.id === id);
  if (!criterion) return 'Empate resuelto por el número de registro.';
  return `Empate resuelto por ${criterion.title}: ${formatNumber(item.criteria[criterion.id] ?? 0)} puntos.`;
}
