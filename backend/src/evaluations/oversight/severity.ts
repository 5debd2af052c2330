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
  const tallies = new Map<number, { readings: number; gaps: number }>();
  for (const ofProject of groupedBy(readings, ({ projectId }) => projectId).values()) {
    if (ofProject.length < 2) continue;
    const sum = sumOf(ofProject.map(({ percent }) => percent));
    for (const { evaluatorId, percent } of ofProject) {
      const tally = tallies.get(evaluatorId) ?? { readings: 0, gaps: 0 };
      tally.readings += 1;
      tally.gaps += percent - (sum - percent) / (ofProject.length - 1);
      tallies.set(evaluatorId, tally);
    }
  }
  return [...tallies]
    .map(([evaluatorId, tally]) => ({
      evaluatorId,
      readings: tally.readings,
      offset: Math.round((10 * tally.gaps) / tally.readings) / 10 + 0,
    }))
    .sort((a, b) => a.offset - b.offset || a.evaluatorId - b.evaluatorId);
}
