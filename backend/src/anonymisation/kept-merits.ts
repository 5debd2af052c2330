// Merits are worked out from the answers at each reading, so scrubbing the answers would change them.
import type { EntityManager } from 'typeorm';
import { FrozenMerit } from '#model/merits/frozen-merit.entity';
import { MeritValidation } from '#model/merits/merit-validation.entity';
import { meritsOf, type ProjectMerit, projectsWithMerits } from '#model/merits/project-merits';
import { manyInBatches } from '#platform/database/batches';
import { hundredths } from '#platform/text/decimal';

type MeritsByProject = Map<number, ProjectMerit[]>;

export async function meritsIn(
  tx: EntityManager,
  convocatoriaId: number,
): Promise<MeritsByProject> {
  const projects = projectsWithMerits(tx).andWhere({ convocatoriaId });
  return meritsOf(tx, await manyInBatches(projects));
}

/** Call it after the scrubbing, with the merits from before it. Each gets back its status and its points. */
export async function keepMerits(
  tx: EntityManager,
  convocatoriaId: number,
  before: MeritsByProject,
): Promise<void> {
  for (const [projectId, merits] of await meritsIn(tx, convocatoriaId))
    for (const [index, { merit, status, computed, sourceDigest }] of merits.entries()) {
      const earlier = before.get(projectId)?.[index] as ProjectMerit;
      const key = { projectId, meritId: merit.id };
      // A validation lapses when what it counted changes, so one that stood is tied to what is left.
      if (status !== earlier.status) await tx.update(MeritValidation, key, { sourceDigest });
      else if (computed !== earlier.computed)
        await tx.insert(FrozenMerit, { ...key, computed: Number(hundredths(earlier.computed)) });
    }
}
