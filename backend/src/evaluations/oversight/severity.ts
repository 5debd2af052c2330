import { groupedBy } from '#platform/grouped';
import { sumOf } from '#platform/text/decimal';

export interface RatedReading {
  evaluatorId: number;
  projectId: number;
  /** The total, as a percentage of its rubric's maximum. */
  percent: number;
}

/** Each evaluator against the co-readers of the same projects, strictest first. It informs, and changes no score. */
export function severityOf(
  readings: readonly RatedReading[],
): { evaluatorId: number; readings: number; offset: number }[] {
  const gaps = [...groupedBy(readings, ({ projectId }) => projectId).values()]
    .filter((ofProject) => ofProject.length > 1)
    .flatMap((ofProject) => {
      const sum = sumOf(ofProject.map(({ percent }) => percent));
      return ofProject.map(({ evaluatorId, percent }) => ({
        evaluatorId,
        gap: percent - (sum - percent) / (ofProject.length - 1),
      }));
    });
  return [...groupedBy(gaps, ({ evaluatorId }) => evaluatorId)]
    .map(([evaluatorId, own]) => ({
      evaluatorId,
      readings: own.length,
      offset: Math.round((10 * sumOf(own.map(({ gap }) => gap))) / own.length) / 10 + 0,
    }))
    .sort((a, b) => a.offset - b.offset || a.evaluatorId - b.evaluatorId);
}
