import type { Stage } from '#work/step';
import type { Moment } from '#work/work';

interface Waiting extends Pick<Stage, 'label' | 'path'> {
  place: number;
  ids: number[];
}

/** The projects that wait at each stage. A project is in one stage at most. */
export async function projectsByStage(
  moment: Moment,
  stages: readonly Stage[],
): Promise<Waiting[]> {
  const placed = new Set<number>();
  const found: Waiting[] = [];
  for (const stage of stages.toSorted((a, b) => Number(!a.interrupts) - Number(!b.interrupts))) {
    const ids: number[] = [];
    for (const waiting of stage.waiting) {
      const query = waiting(moment).select('json_agg(project.id)', 'ids').orderBy();
      for (const id of (await query.getRawOne<{ ids: number[] | null }>())?.ids ?? []) {
        if (!placed.has(id)) ids.push(id);
        placed.add(id);
      }
    }
    found.push({ place: stages.indexOf(stage), label: stage.label, path: stage.path, ids });
  }
  return found;
}
