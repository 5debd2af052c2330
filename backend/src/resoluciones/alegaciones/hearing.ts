// The rows that give each owner on a provisional list their one alegación.
import type { EntityManager } from 'typeorm';
import { ALEGACION_LIFECYCLE } from '#model/resoluciones/alegacion.lifecycle';
import { alegacionIs } from '#model/status-sql';

/** An alegación that was neither sent nor waived passes to the new list, with its draft. */
export async function openHearing(
  tx: EntityManager,
  listId: number,
  projectIds: readonly number[],
): Promise<void> {
  await tx.query(
    `INSERT INTO alegacion (project_id, list_id, status) SELECT unnest($1::integer[]), $2, 'abierta'
     ON CONFLICT (project_id) WHERE ${alegacionIs('abierta')} DO UPDATE SET list_id = $2`,
    [projectIds, listId],
  );
}

export async function endHearing(tx: EntityManager, convocatoriaId: number): Promise<void> {
  const { from, to } = ALEGACION_LIFECYCLE.transitions.decaer;
  await tx.query(
    `UPDATE alegacion SET status = $1
     WHERE status = ANY($2) AND project_id IN (SELECT id FROM project WHERE convocatoria_id = $3)`,
    [to[0], from, convocatoriaId],
  );
}
