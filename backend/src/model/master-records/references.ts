import type { EntityManager, EntityTarget } from 'typeorm';
import { invalidFields } from '#platform/http/api-error';
import { Calendar } from './calendar.entity.js';
import { EducationalCenter } from './educational-center.entity.js';
import { ProfessionalFamily } from './professional-family.entity.js';

type Ids = number | null | undefined | readonly number[];

function checkOf(entity: EntityTarget<{ id: number }>, missing: string, inactive?: string) {
  return async (db: EntityManager, field: string, ids: Ids): Promise<void> => {
    const wanted = [...new Set([ids ?? []].flat())];
    if (wanted.length === 0) return;
    // The lock keeps them from being deleted until the caller has stored its reference.
    const stored = await db.query<{ is_active: boolean }[]>(
      `SELECT is_active FROM ${db.getRepository(entity).metadata.tableName} WHERE id = ANY($1) FOR KEY SHARE`,
      [wanted],
    );
    if (stored.length < wanted.length) throw invalidFields({ [field]: missing });
    if (inactive && stored.some((record) => !record.is_active))
      throw invalidFields({ [field]: inactive });
  };
}

const NO_CENTER = 'El centro elegido no existe.';
const NO_FAMILY = 'La familia elegida no existe.';
const NO_CALENDAR = 'El calendario elegido no existe.';

export const requireCenters = checkOf(EducationalCenter, NO_CENTER);
export const requireFamilies = checkOf(ProfessionalFamily, NO_FAMILY);
export const requireCalendar = checkOf(Calendar, NO_CALENDAR);

// These are for what is newly chosen. An inactive record stays valid where it already was.
export const requireOfferedCenters = checkOf(
  EducationalCenter,
  NO_CENTER,
  'El centro elegido está dado de baja.',
);
export const requireOfferedFamilies = checkOf(
  ProfessionalFamily,
  NO_FAMILY,
  'La familia elegida está dada de baja.',
);
export const requireOfferedCalendar = checkOf(
  Calendar,
  NO_CALENDAR,
  'El calendario elegido está dado de baja.',
);
