import type { EntityManager } from 'typeorm';
import { ConvocatoriaFile } from '#model/convocatorias/convocatoria-file.entity';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { currentForms } from '#model/convocatorias/current-form';
import type { FormVersion } from '#model/convocatorias/form-version.entity';
import { LateApplicant } from '#model/convocatorias/late-applicant.entity';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import type { Rubric } from '#model/convocatorias/rubric.entity';
import { type Actor, may } from '#platform/access/actor';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';

export function rubricStamp({ id, name, description, definition }: Rubric): string {
  return stampOf([id, name, description, definition]);
}

export function projectTypeStamp(type: ProjectType, form: FormVersion | undefined): string {
  const { id, name, description, maxAwards, creditShare, rubricId } = type;
  return stampOf([id, name, description, maxAwards, creditShare, rubricId, form?.number]);
}

/** All that a call's page shows. Its late applicants count only for those who may know of them. */
export async function convocatoriaStamp(
  db: EntityManager,
  actor: Actor,
  convocatoria: Convocatoria,
): Promise<string> {
  const where = { convocatoriaId: convocatoria.id };
  const types = await db.find(ProjectType, {
    where,
    relations: { rubric: true },
    order: { id: 'ASC' },
  });
  const forms = await currentForms(
    db,
    types.map(({ id }) => id),
  );
  return stampOf([
    { ...convocatoria, calendar: undefined },
    types.map((type) => [
      projectTypeStamp(type, forms.get(type.id)),
      type.rubric && rubricStamp(type.rubric),
    ]),
    await db.find(ConvocatoriaFile, {
      where: { ...where, kind: 'bases' },
      order: { fileId: 'ASC' },
    }),
    may(actor, 'convocatorias.manage')
      ? await db.find(LateApplicant, { where, order: { userId: 'ASC' } })
      : [],
  ]);
}

/** The caller holds the call's lock. */
export async function requireConvocatoriaSeen(
  tx: EntityManager,
  actor: Actor,
  convocatoria: Convocatoria,
  seen: Seen,
): Promise<void> {
  if (seen !== undefined)
    requireSeen(seen, await convocatoriaStamp(tx, actor, convocatoria), 'La convocatoria');
}
