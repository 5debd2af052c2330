import { type EntityManager, In } from 'typeorm';
import { type Referent, rulesOf } from '#model/convocatorias/field-types';
import { fieldsOf, type FormDefinition, type FormField } from '#model/convocatorias/form';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { ProfessionalFamily } from '#model/master-records/professional-family.entity';
import { type Answers, rowsOf, type TableRow } from '#model/proyectos/content';
import type { CarriedOver } from './carry-over.js';
import { centerIdsOf, familyIdsOf } from './references.js';

/** A new project's starting point without the centres and families that are no longer offered. */
export async function withoutInactiveRecords(
  db: EntityManager,
  form: FormDefinition,
  { content, changes }: CarriedOver,
): Promise<CarriedOver> {
  const inactive = {
    center: await db.findBy(EducationalCenter, {
      id: In(centerIdsOf(form, content)),
      isActive: false,
    }),
    family: await db.findBy(ProfessionalFamily, {
      id: In(familyIdsOf(form, content)),
      isActive: false,
    }),
  };
  const isGone = (referent: Referent | undefined, value: unknown): boolean =>
    (referent === 'center' || referent === 'family') &&
    inactive[referent].some(({ id }) => id === value);
  const unplaced = <Item extends { centerId: number | null }>(item: Item): Item =>
    isGone('center', item.centerId) ? { ...item, centerId: null } : item;
  const offered = (fields: readonly FormField[], answers: Answers): Answers => {
    const kept = { ...answers };
    for (const { id, type, columns } of fields) {
      if (isGone(rulesOf({ type }).pointsAt, kept[id])) delete kept[id];
      else if (columns && id in kept)
        kept[id] = rowsOf(kept[id]).map((row) => ({
          ...row,
          cells: offered(columns, row.cells) as TableRow['cells'],
        }));
    }
    return kept;
  };

  return {
    content: {
      ...unplaced(content),
      familyIds: content.familyIds.filter((id) => !isGone('family', id)),
      team: content.team.map(unplaced),
      partners: content.partners.map(unplaced),
      answers: offered(fieldsOf(form), content.answers),
    },
    changes: changes.concat(
      [...inactive.center, ...inactive.family].map(({ name }) => ({
        kind: 'inactive',
        label: name,
      })),
    ),
  };
}
