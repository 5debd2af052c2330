import type { EntityManager } from 'typeorm';
import { FormVersion } from './form-version.entity.js';

export function currentForm(db: EntityManager, projectTypeId: number): Promise<FormVersion> {
  return db.findOneOrFail(FormVersion, { where: { projectTypeId }, order: { number: 'DESC' } });
}

/** Gives each project type's latest form, by the type's id. */
export async function currentForms(
  db: EntityManager,
  projectTypeIds: readonly number[],
): Promise<Map<number, FormVersion>> {
  const versions = await db
    .createQueryBuilder(FormVersion, 'form')
    .distinctOn(['form.projectTypeId'])
    .where('form.projectTypeId = ANY(:projectTypeIds)', { projectTypeIds })
    .orderBy('form.projectTypeId')
    .addOrderBy('form.number', 'DESC')
    .getMany();
  return new Map(versions.map((version) => [version.projectTypeId, version]));
}
