import type { EntityManager, EntityTarget } from 'typeorm';
import { invalidFields } from '../../platform/http/api-error.js';
import { Calendar } from './calendar.entity.js';
import { EducationalCenter } from './educational-center.entity.js';
import { ProfessionalFamily } from './professional-family.entity.js';

type Ids = number | null | undefined | readonly number[];

function checkOf(entity: EntityTarget<{ id: number }>, message: string) {
  return async (db: EntityManager, field: string, ids: Ids): Promise<void> => {
    const wanted = [...new Set([ids ?? []].flat())];
    if (wanted.length === 0) return;
    // The lock keeps them from being deleted until the caller has stored its reference.
    const stored = await db.query<unknown[]>(
      `SELECT id FROM ${db.getRepository(entity).metadata.tableName} WHERE id = ANY($1) FOR KEY SHARE`,
      [wanted],
    );
    if (stored.length < wanted.length) throw invalidFields({ [field]: message });
  };
}

export const requireCenters = checkOf(EducationalCenter, 'El centro elegido no existe.');
export const requireFamilies = checkOf(ProfessionalFamily, 'La familia elegida no existe.');
export const requireCalendar = checkOf(Calendar, 'El calendario elegido no existe.');
