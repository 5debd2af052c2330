// Scores in exact arithmetic. A weighted figure is an integer of ten-thousandths of a point.
// The largest rubric gives a reading 10¹¹ of them, so ordinary numbers hold every sum exactly.
import {
  criteriaOf,
  type Criterion,
  isScored,
  type RubricDefinition,
} from '#model/convocatorias/rubric';
import type { Scores } from '#model/evaluations/evaluation.entity';
import { sumOfPoints } from '#model/merits/merit';
import { hasTwoDecimalsAtMost } from '#platform/text/decimal';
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

const hundredths = (value: number): number => Math.round(value * 100);

function pointsOf({ id }: Criterion, scores: Scores): number {
  return hundredths(Number(scores[id]) || 0);
}

/** Σ weight × points, in ten-thousandths. */
export function exactTotal(rubric: RubricDefinition, scores: Scores): number {
  let total = 0;
  for (const { criteria } of rubric.sections)
    for (const criterion of criteria)
      total += hundredths(criterion.weight) * pointsOf(criterion, scores);
  return total;
}

/** The mean of a sum of ten-thousandths over so many readings, rounded once, half up, to two decimals. */
function mean(sum: number, readings: number): number {
  return Math.floor((sum + 50 * readings) / (100 * readings)) / 100;
}

export function readingTotal(rubric: RubricDefinition, scores: Scores): number {
  return mean(exactTotal(rubric, scores), 1);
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
  const chosen: Criterion[] = [];
  for (const { criteria } of rubric.sections)
    for (const criterion of criteria) {
      const { id, levels } = criterion;
      if (levels?.some(({ points, knockOut }) => knockOut && points === scores[id]))
        chosen.push(criterion);
    }
  return chosen;
}

/** A knock-out stands if more than half of all the readings chose one. */
function knockOutShortfalls(rubric: RubricDefinition, all: readonly Scores[]): string[] {
  const knockOuts = all
    .map((scores) => knockOutsIn(rubric, scores))
    .filter((chosen) => chosen.length > 0);
  if (2 * knockOuts.length <= all.length) return [];
  const titles = [...new Set(knockOuts.flat())].map(({ title }) => `«${title}»`);
  return [`No supera un criterio eliminatorio: ${listed(titles)}.`];
}

/**
 * The mean of the readings that count, of which there is one at least, plus its merits. Minimums are compared with
 * the rounded figures that people see.
 */
export function projectScore(
  rubric: RubricDefinition,
  readings: readonly Scores[],
  all = readings,
  merits: Scores = {},
): ProjectScore {
  const shortfalls = knockOutShortfalls(rubric, all);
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
  let whole = 0;
  for (const section of rubric.sections) {
    let weighted = 0;
    for (const criterion of section.criteria) {
      let raw = 0;
      for (const scores of readings) raw += pointsOf(criterion, scores);
      weighted += hundredths(criterion.weight) * raw;
      if (!isScored(criterion)) continue;
      const points = mean(100 * raw, readings.length);
      criteria[criterion.id] = checked(criterion.title, points, criterion.minimum);
    }
    whole += weighted;
    sections[section.id] = checked(section.title, mean(weighted, readings.length), section.minimum);
  }
  const earned = (rubric.merits ?? []).map(
    ({ id, title, minimum }) => (criteria[id] = checked(title, merits[id] ?? 0, minimum)),
  );
  const total = checked(
    'Total',
    sumOfPoints([mean(whole, readings.length), ...earned]),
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
  const onStep = hasTwoDecimalsAtMost(points) && hundredths(points) % hundredths(step) === 0;
  return onStep ? undefined : `Debe ir de ${formatNumber(step)} en ${formatNumber(step)}.`;
}
