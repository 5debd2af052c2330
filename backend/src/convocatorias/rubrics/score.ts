// Scores in exact arithmetic. A weighted figure is an integer of ten-thousandths of a point.
import {
  criteriaOf,
  type Criterion,
  type RubricDefinition,
} from '../../model/convocatorias/rubric.js';
import type { Scores } from '../../model/evaluations/evaluation.entity.js';
import { divideHalfUp, hasTwoDecimalsAtMost, hundredths } from '../../platform/text/decimal.js';
import { formatNumber } from '../../platform/text/spanish.js';

const DISCREPANCY_PERCENT = 30n;

export interface ProjectScore {
  total: number;
  /** Mean raw points, by criterion. */
  criteria: Scores;
  /** Each minimum that it misses, in Spanish. */
  shortfalls: string[];
}

function weighted(criteria: readonly Criterion[], scores: Scores): bigint {
  return criteria.reduce(
    (total, { id, weight }) => total + hundredths(weight) * hundredths(scores[id] ?? 0),
    0n,
  );
}

/** Σ weight × points, in ten-thousandths. */
export function exactTotal(rubric: RubricDefinition, scores: Scores): number {
  return Number(weighted(criteriaOf(rubric), scores));
}

/** The mean over the readings, rounded once, half up, to two decimals. */
function mean(criteria: readonly Criterion[], readings: readonly Scores[]): number {
  const sum = readings.reduce((total, scores) => total + weighted(criteria, scores), 0n);
  return Number(divideHalfUp(sum, 100n * BigInt(readings.length))) / 100;
}

export function readingTotal(rubric: RubricDefinition, scores: Scores): number {
  return mean(criteriaOf(rubric), [scores]);
}

function topScores(rubric: RubricDefinition): Scores {
  return Object.fromEntries(criteriaOf(rubric).map(({ id, maxPoints }) => [id, maxPoints]));
}

export function maxTotal(rubric: RubricDefinition): number {
  return readingTotal(rubric, topScores(rubric));
}

/** Needs one reading at least. Minimums are compared with the rounded figures that people see. */
export function projectScore(rubric: RubricDefinition, readings: readonly Scores[]): ProjectScore {
  const shortfalls: string[] = [];
  const checked = (name: string, score: number, minimum = 0): number => {
    if (score < minimum) {
      shortfalls.push(
        `${name}: ${formatNumber(score)} puntos, y el mínimo es ${formatNumber(minimum)}.`,
      );
    }
    return score;
  };
  const criteria: Scores = {};
  for (const section of rubric.sections) {
    for (const criterion of section.criteria) {
      const raw = mean([{ ...criterion, weight: 1 }], readings);
      criteria[criterion.id] = checked(criterion.title, raw, criterion.minimum);
    }
    checked(section.title, mean(section.criteria, readings), section.minimum);
  }
  const total = checked('Total', mean(criteriaOf(rubric), readings), rubric.minimum);
  return { total, criteria, shortfalls };
}

/** The highest and lowest totals differ by 30 % of the rubric's maximum or more. */
export function readingsDisagree(rubric: RubricDefinition, readings: readonly Scores[]): boolean {
  if (readings.length < 2) return false;
  const totals = readings.map((scores) => exactTotal(rubric, scores));
  const gap = BigInt(Math.max(...totals) - Math.min(...totals));
  return 100n * gap >= DISCREPANCY_PERCENT * weighted(criteriaOf(rubric), topScores(rubric));
}

export function pointsFault(
  { maxPoints, step }: Criterion,
  points: number | undefined,
): string | undefined {
  if (points === undefined) return 'Falta la puntuación.';
  if (points < 0 || points > maxPoints) return `Debe estar entre 0 y ${formatNumber(maxPoints)}.`;
  const onStep = hasTwoDecimalsAtMost(points) && hundredths(points) % hundredths(step) === 0n;
  return onStep ? undefined : `Debe ir de ${formatNumber(step)} en ${formatNumber(step)}.`;
}
