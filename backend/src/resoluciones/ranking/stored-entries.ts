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
