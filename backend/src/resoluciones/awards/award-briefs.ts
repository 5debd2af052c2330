import type { EntityManager } from 'typeorm';
import type { Award } from '#model/resoluciones/award.entity';
import { RememberedRows } from '#platform/database/remembered-rows';

/** What sharing out the credit, and the table of a call's awards, read of an award. */
export type AwardBrief = Readonly<
  Pick<Award, 'position' | 'claim' | 'amount' | 'givenBack' | 'approvedAmount' | 'conditions'>
>;

const AWARDS = new RememberedRows<AwardBrief & { id: number }>({
  table: 'award',
  key: 'project_id',
  columns: `project_id AS id, position, claim, amount, given_back AS "givenBack",
    approved_amount AS "approvedAmount", conditions`,
  keep: (award) => award,
  bytesOf: ({ conditions }) => 250 + 2 * conditions.length,
});

/** In SQL, for the awards of the call whose id is this parameter. */
export function isAwardOf(parameter: string): string {
  return `project_id IN (SELECT id FROM project WHERE convocatoria_id = ${parameter} )`;
}

/** Gives each award of a call, by its project's id. */
export function awardBriefsOf(
  db: EntityManager,
  convocatoriaId: number,
): Promise<ReadonlyMap<number, AwardBrief>> {
  return AWARDS.where(db, isAwardOf('$1'), convocatoriaId);
}
