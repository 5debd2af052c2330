// Scores in exact arithmetic. A weighted figure is an integer of ten-thousandths of a point.
import {
  criteriaOf,
  type Criterion,
  isScored,
  type RubricDefinition,
} from '#model/convocatorias/rubric';
import type { Scores } from '#model/evaluations/evaluation.entity';
import { sumOfPoints } from '#model/merits/merit';
import { divideHalfUp, hasTwoDecimalsAtMost, hundredths } from '#platform/text/decimal';
import { formatNumber, listed } from '#platform/text/spanish';

export interface ProjectScore {
  total: number;
  /** Mean raw points by criterion, and the points of each merit. */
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

/** The most that one reading can give. */
export function maxTotal(rubric: RubricDefinition): number {
  return readingTotal(rubric, topScores(rubric));
}

/** The most that a project can get. */
export function maxWithMerits(rubric: RubricDefinition): number {
  return sumOfPoints([
    maxTotal(rubric),
    ...(rubric.merits ?? []).map(({ maxPoints }) => maxPoints),
  ]);
}

/** The criteria in which a reading chose a knock-out level. */
export function knockOutsIn(rubric: RubricDefinition, scores: Scores): Criterion[] {
  return criteriaOf(rubric).filter(({ id, levels }) =>
    levels?.some(({ points, knockOut }) => knockOut && points === scores[id]),
  );
}

/**
 * The mean of the readings that count, of which there is one at least, plus its merits. Minimums are compared with
 * the rounded figures that people see. A knock-out needs more than half of all the readings.
 */
export function projectScore(
  rubric: RubricDefinition,
  readings: readonly Scores[],
  all = readings,
  merits: Scores = {},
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
  const earned = (rubric.merits ?? []).map(
    ({ id, title, minimum }) => (criteria[id] = checked(title, merits[id] ?? 0, minimum)),
  );
  const total = checked(
    'Total',
    sumOfPoints([mean(criteriaOf(rubric), readings), ...earned]),
    rubric.minimum,
  );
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
