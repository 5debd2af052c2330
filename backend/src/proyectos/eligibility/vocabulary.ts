import { EntityManager } from 'typeorm';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { readSettings } from '#model/settings/settings';
import type { Vocabulary } from '#platform/text/rules-in-words';
import type { TypeLimits } from '#platform/text/type-limits';
import { namesIn } from '#proyectos/content/content-view';

/** The portal's own words for what the call's limits point at. */
export async function vocabularyOf(
  db: EntityManager,
  { projectTypes }: { projectTypes: readonly { limits: TypeLimits }[] },
): Promise<Vocabulary> {
  const names = await namesIn(
    db,
    EducationalCenter,
    projectTypes.flatMap(({ limits }) => limits.centerIds ?? []),
  );
  return { territory: (await readSettings(db)).territory, centerName: (id) => names.get(id) };
}
