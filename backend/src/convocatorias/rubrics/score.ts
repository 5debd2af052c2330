// Scores in exact arithmetic. A weighted figure is an integer of ten-thousandths of a point.
import {
  criteriaOf,
  type Criterion,
  isScored,
  type RubricDefinition,
} from '#model/convocatorias/rubric';
import type { Scores } from '#model/evaluations/evaluation.entity';
import { divideHalfUp, hasTwoDecimalsAtMost, hundredths } from '#platform/text/decimal';
import { formatNumber, listed } from '#platform/text/spanish';

export interface ProjectScore {
  total: number;
  /** Mean raw points, by criterion. */
  criteria: Scores;
  /** Mean weighted points, by section. */
  sections: Scores;
  /** Each minimum that it misses, and a knock-out that stands, in Spanish. */
  shortfalls: string[];
}

function weighted(criteria: readonly Criterion[], scores: Scores): bigint {
  return criteria.reduce(
    (total, { id, weight }) => total + hundredths(weight) * hundredths(Number(scores[id]) || 0),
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

export function topScores(rubric: RubricDefinition): Scores {
  return Object.fromEntries(criteriaOf(rubric).map(({ id, maxPoints }) => [id, maxPoints]));
}

export function maxTotal(rubric: RubricDefinition): number {
  return readingTotal(rubric, topScores(rubric));
}

/** The criteria in which a reading chose a knock-out level. */
export function knockOutsIn(rubric: RubricDefinition, scores: Scores): Criterion[] {
  return criteriaOf(rubric).filter(({ id, levels }) =>
    levels?.some(({ points, knockOut }) => knockOut && points === scores[id]),
  );
}

/**
 * The mean of the readings that count, of which there is one at least. Minimums are compared with
 * the rounded figures that people see. A knock-out needs more than half of all the readings.
 */
export function projectScore(
  rubric: RubricDefinition,
  readings: readonly Scores[],
  all = readings,
): ProjectScore {
  const knockOuts = all
    .map((scores) => knockOutsIn(rubric, scores))
    .filter((chosen) => chosen.length > 0);
  const titles = [...new Set(knockOuts.flat())].map(({ title }) => `«${title}»`);
  const shortfalls =
    2 * knockOuts.length > all.length
      ? [`No supera un criterio eliminatorio: ${listed(titles)}.`]
      : [];
  const checked = (name: string, score: number, minimum = 0): number => {
    if (score < minimum) {
      shortfalls.push(
        `${name}: ${formatNumber(score)} puntos, y el mínimo es ${formatNumber(minimum)}.`,
      );
    }
    return score;
  };
  const criteria: Scores = {};
  const sections: Scores = {};
  for (const section of rubric.sections) {
    for (const criterion of section.criteria.filter(isScored)) {
      const raw = mean([{ ...criterion, weight: 1 }], readings);
      criteria[criterion.id] = checked(criterion.title, raw, criterion.minimum);
    }
    sections[section.id] = checked(
      section.title,
      mean(section.criteria, readings),
      section.minimum,
    );
  }
  const total = checked('Total', mean(criteriaOf(rubric), readings), rubric.minimum);
  return { total, criteria, sections, shortfalls };
}

export function pointsFault(
  { maxPoints, step, levels }: Criterion,
  points: number | undefined,
): string | undefined {
  if (levels)
    return levels.some((level) => level.points === points) ? undefined : 'Elige un nivel.';
  if (typeof points !== 'number') return 'Falta la puntuación.';
  if (points < 0 || points > maxPoints) return `Debe estar entre 0 y ${formatNumber(maxPoints)}.`;
  const onStep = hasTwoDecimalsAtMost(points) && hundredths(points) % hundredths(step) === 0n;
  return onStep ? undefined : `Debe ir de ${formatNumber(step)} en ${formatNumber(step)}.`;
}
