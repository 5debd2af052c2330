import { Any, type EntityManager } from 'typeorm';
import { ListEntry } from '#model/resoluciones/published-list.entity';
import { inBatches } from '#platform/database/batches';

/** Reads a published list's entries for those of the projects that are on it. */
export function storedEntries(
  db: EntityManager,
  listId: number,
  projects: readonly { id: number }[],
  withDetails: boolean,
): Promise<ListEntry[]> {
  return inBatches(projects, (some) =>
    db.find(ListEntry, {
      select: { listId: true, projectId: true, row: true, detail: withDetails },
      where: { listId, projectId: Any(some.map(({ id }) => id)) },
    }),
  );
}

/**
 * A list's entries, or those of some projects, as text: parsing thousands at once would hold up other
 * requests. The details are for the staff's own documents.
 */
export async function entriesAsJson(
  db: EntityManager,
  listId: number,
  only: number[] | null,
  withDetails: boolean,
): Promise<string[]> {
  const entries = await db.query<{ json: string }[]>(
    `SELECT jsonb_build_object('row', "row", 'detail', CASE WHEN $3 THEN detail END)::text AS json
     FROM list_entry WHERE list_id = $1 AND ($2::integer[] IS NULL OR project_id = ANY($2)) ORDER BY place`,
    [listId, only, withDetails],
  );
  return entries.map(({ json }) => json);
}
