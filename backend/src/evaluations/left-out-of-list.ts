import type { EntityManager } from 'typeorm';
import type { Evaluation } from '#model/evaluations/evaluation.entity';
import { listIs } from '#model/status-sql';
import { conflict } from '#platform/http/api-error';
import type { Refusal } from '#platform/lifecycle/lifecycle';

/**
 * A reading that was already waiting when a provisional list came out is not in that list, and
 * sending it would overturn the list unseen. The audit log's order says which came first.
 */
export async function unlessAskedForSinceList(
  db: EntityManager,
  { id, projectId, project }: Evaluation,
): Promise<Refusal> {
  if (project.convocatoria.stage !== 'provisional') return undefined;
  const [{ leftOut }] = await db.query<[{ leftOut: boolean | null }]>(
    `SELECT (SELECT max(id) FROM audit_entry WHERE project_id = $1 AND subject_id = $2
               AND action IN ('evaluation.assign', 'evaluation.reabrir', 'evaluation.revisar'))
          < (SELECT max(entry.id) FROM audit_entry entry JOIN published_list list ON list.id = entry.subject_id
             WHERE entry.action = 'list.publish' AND list.convocatoria_id = $3 AND ${listIs('provisional')})
          AS "leftOut"`,
    [projectId, id, project.convocatoriaId],
  );
  return leftOut
    ? conflict(
        'list_published',
        'La lista provisional se publicó sin esta lectura, que ya no se puede enviar. Avisa a la coordinación para que la anule.',
      )
    : undefined;
}
