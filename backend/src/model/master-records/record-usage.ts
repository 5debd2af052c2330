import type { EntityManager } from 'typeorm';
import { FIELD_TYPES, type Referent, rulesOf } from '#model/convocatorias/field-types';

const CONTENTS = ['working_copy', 'project_version'];

/** The ids that answer the fields that ask for a centre, or for a family, in tables too. */
function answersTo(referent: Referent): string[] {
  const types = FIELD_TYPES.filter((type) => rulesOf({ type }).pointsAt === referent);
  const isOfType = types.map((type) => `@.type == "${type}"`).join(' || ');
  return CONTENTS.map(
    (table) => `SELECT answer::numeric FROM ${table} content
       JOIN form_version form ON form.id = content.form_version_id,
       jsonb_path_query(form.definition, 'strict $.** ? (${isOfType}).id') field,
       jsonb_path_query(content.answers, 'strict $.** ? (@.type() == "object").keyvalue()
         ? (@.key == $field && @.value.type() == "number").value', jsonb_build_object('field', field)) answer`,
  );
}

const PEOPLES_CENTERS = CONTENTS.map(
  (table) =>
    `SELECT (person ->> 'centerId')::integer FROM ${table}, jsonb_array_elements(team || partners) person`,
);

/** Everything that can refer to a master record. Each query gives one column, of the ids in use. */
const USES = {
  center: [
    'SELECT educational_center_id FROM app_user',
    'SELECT center_id FROM former_center',
    'SELECT educational_center_id FROM registration_code',
    'SELECT center_id FROM project',
    'SELECT unnest(declared_center_ids) FROM call_evaluator',
    'SELECT center_id FROM working_copy',
    'SELECT center_id FROM project_version',
    'SELECT center_id FROM center_head',
    `SELECT (details -> 'joins' ->> 'centerId')::integer FROM project_change`,
    `SELECT jsonb_path_query(definition, '$.limits.centerIds[*]')::numeric FROM form_version`,
    ...PEOPLES_CENTERS,
    ...answersTo('center'),
  ],
  family: [
    'SELECT professional_family_id FROM app_user',
    'SELECT unnest(expertise_family_ids) FROM app_user',
    'SELECT unnest(family_ids) FROM working_copy',
    'SELECT unnest(family_ids) FROM project_version',
    `SELECT (jsonb_path_query(definition, '$.merits[*] ? (@.source == "family").options[*].value') #>> '{}')::numeric FROM rubric`,
    ...answersTo('family'),
  ],
  calendar: ['SELECT calendar_id FROM convocatoria', 'SELECT parent_id FROM calendar'],
  reason: [
    `SELECT jsonb_path_query(details, '$.reasonIds[*] ? (@.type() == "number")')::numeric
       FROM audit_entry WHERE details ? 'reasonIds'`,
  ],
};

export type RecordKind = keyof typeof USES;

/** Returns the ids that something refers to, and that therefore cannot be deleted. */
export async function idsInUse(
  db: EntityManager,
  kind: RecordKind,
  ids: readonly number[],
): Promise<Set<number>> {
  const rows = await db.query<{ id: number }[]>(
    `SELECT DISTINCT id::integer FROM (${USES[kind].join(' UNION ALL ')}) AS used (id)
      WHERE id = ANY($1::integer[])`,
    [ids],
  );
  return new Set(rows.map(({ id }) => id));
}

export async function withUsage<Item extends { id: number }>(
  db: EntityManager,
  kind: RecordKind,
  items: readonly Item[],
): Promise<(Item & { inUse: boolean })[]> {
  const used = await idsInUse(
    db,
    kind,
    items.map(({ id }) => id),
  );
  return items.map((item) => ({ ...item, inUse: used.has(item.id) }));
}
