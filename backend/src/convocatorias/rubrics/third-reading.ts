import type { ThirdReadingRule } from '#model/convocatorias/convocatoria.entity';
import type { RubricDefinition } from '#model/convocatorias/rubric';
import type { Scores } from '#model/evaluations/evaluation.entity';
import { exactTotal, knockOutsIn, topScores } from './score.js';

const DISCREPANCY_PERCENT = 30;

export interface Reading {
  scores: Scores;
  isThird: boolean;
}

const gaps = new WeakMap<RubricDefinition, number>();

/** The least distance between two exact totals that is a disagreement. A whole call asks it of one rubric. */
export function disagreeingGap(rubric: RubricDefinition): number {
  const gap =
    gaps.get(rubric) ??
    Math.ceil((DISCREPANCY_PERCENT * exactTotal(rubric, topScores(rubric))) / 100);
  gaps.set(rubric, gap);
  return gap;
}

/** The totals differ by 30 % of the rubric's maximum or more, or only some chose a knock-out level. */
export function readingsDisagree(rubric: RubricDefinition, readings: readonly Scores[]): boolean {
  if (readings.length < 2) return false;
  const totals = readings.map((scores) => exactTotal(rubric, scores));
  const gap = Math.max(...totals) - Math.min(...totals);
  const knockOuts = readings.filter((scores) => knockOutsIn(rubric, scores).length > 0).length;
  return gap >= disagreeingGap(rubric) || (knockOuts > 0 && knockOuts < readings.length);
}

/** Whether the sent readings disagree. Once a third has been sent, they no longer do. */
export function isUnsettled(rubric: RubricDefinition, sent: readonly Reading[]): boolean {
  return (
    !sent.some(({ isThird }) => isThird) &&
    readingsDisagree(
      rubric,
      sent.map(({ scores }) => scores),
    )
  );
}

/** Under `dos_proximas`, the third and the one closest to it; or all, if two are equally close. */
export function countedReadings<R extends Reading>(
  rubric: RubricDefinition,
  sent: readonly R[],
  rule: ThirdReadingRule,
): readonly R[] {
  const third = sent.find(({ isThird }) => isThird);
  if (!third || rule === 'todas') return sent;
  const gapOf = ({ scores }: R): number =>
    Math.abs(exactTotal(rubric, scores) - exactTotal(rubric, third.scores));
  const others = sent.filter((reading) => reading !== third);
  const closest = others.filter((reading) => gapOf(reading) === Math.min(...others.map(gapOf)));
  return closest.length === 1
    ? sent.filter((reading) => reading === third || reading === closest[0])
    : sent;
}
