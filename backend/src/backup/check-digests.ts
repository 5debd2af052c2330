import { type EntityManager, In, MoreThan } from 'typeorm';
import { alterationOf, gapInWords, historyGaps } from '#evaluations/oversight/tampering';
import { Rubric } from '#model/convocatorias/rubric.entity';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import { StoredFile } from '#model/files/stored-file.entity';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import type { Keys } from '#platform/keys/keys';
import { versionDigest } from '#proyectos/versions.service';

const BATCH = 200;

export interface Checked {
  checked: number;
  faults: string[];
}

export async function checkSeals(db: EntityManager, keys: Keys): Promise<Checked> {
  const rubrics = new Map((await db.find(Rubric)).map((rubric) => [rubric.id, rubric]));
  const sent = await db.findBy(Evaluation, { status: 'enviada' });
  const broken = sent.flatMap((evaluation) => {
    const { id, projectId, rubricId } = evaluation;
    const alteration = alterationOf(keys, {
      ...evaluation,
      rubric: rubrics.get(rubricId) as Rubric,
    });
    if (!alteration) return [];
    const what = alteration.kind === 'seal' ? 'sello' : 'total';
    return `No coincide con su ${what}: evaluación ${id} del proyecto ${projectId}`;
  });
  return { checked: sent.length, faults: [...broken, ...(await historyGaps(db)).map(gapInWords)] };
}

/** Checks each submitted version against the digest on its receipt. */
export async function checkVersions(db: EntityManager): Promise<Checked> {
  const result: Checked = { checked: 0, faults: [] };
  for (let last: number | undefined = 0; last !== undefined;) {
    const versions: ProjectVersion[] = await db.find(ProjectVersion, {
      where: { id: MoreThan(last) },
      order: { id: 'ASC' },
      take: BATCH,
    });
    const files = await db.find(StoredFile, {
      where: { id: In(versions.flatMap(({ fileIds }) => fileIds)) },
      order: { id: 'ASC' },
    });
    for (const version of versions) {
      const { digest, number, projectId, fileIds } = version;
      const own = files.filter(({ id }) => fileIds.includes(id));
      if (digest !== versionDigest(version, own))
        result.faults.push(
          `No coincide con su justificante: versión ${number} del proyecto ${projectId}`,
        );
    }
    result.checked += versions.length;
    last = versions.at(-1)?.id;
  }
  return result;
}
