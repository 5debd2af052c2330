import { type EntityManager, MoreThanOrEqual } from 'typeorm';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { Alegacion } from '#model/resoluciones/alegacion.entity';
import type { ListHeading, ListRow } from '#model/resoluciones/list-content';
import { lastList } from '#model/resoluciones/list.scope';
import type { PublishedList } from '#model/resoluciones/published-list.entity';
import { found } from '#platform/http/api-error';
import type { ConvocatoriaTable, Entry } from '#resoluciones/ranking/convocatoria-table';
import { storedEntries } from '#resoluciones/ranking/stored-entries';
import { changedRows, registryNumbersOf, type RowChange, unheardRows } from './row-changes.js';

export async function changesSince(
  db: EntityManager,
  list: PublishedList,
  entries: readonly Entry[],
): Promise<RowChange[]> {
  const published = await storedEntries(
    db,
    list.id,
    entries.map(({ project }) => project),
    false,
  );
  return changedRows(
    published.map(({ row }) => row),
    entries.map(({ row }) => row),
  );
}

async function upheldSince(db: EntityManager, list: PublishedList): Promise<number[]> {
  const upheld = await db.findBy(Alegacion, {
    project: { convocatoriaId: list.convocatoriaId },
    status: 'estimada',
    answeredAt: MoreThanOrEqual(list.publishedAt),
  });
  return upheld.map(({ projectId }) => projectId);
}

/** Upholding an alegación moves no amount by itself, so staff may have forgotten to carry it out. */
export async function upheldUnchanged(
  db: EntityManager,
  list: PublishedList | null,
  rows: readonly ListRow[],
  changes: readonly RowChange[],
): Promise<number[]> {
  if (list?.kind !== 'provisional') return [];
  const unchanged = new Set(await upheldSince(db, list));
  for (const { after } of changes) unchanged.delete(after.projectId);
  return registryNumbersOf([...unchanged], rows) ?? [];
}

/** The projects that must be heard on a new provisional list before there is a final one. */
export async function unheardIn(
  db: EntityManager,
  { id, stage, alegacionDays }: Convocatoria,
  { heading, entries, unsettled }: ConvocatoriaTable,
): Promise<ListRow[]> {
  // While something is pending, nobody knows yet who has lost what.
  if (stage !== 'provisional' || alegacionDays === 0 || unsettled.length > 0) return [];
  const list = found(await lastList(db, id, 'provisional'), 'la lista provisional');
  const creditsOf = ({ pools }: ListHeading): string => pools.map(({ credit }) => credit).join();
  return unheardRows(await changesSince(db, list, entries), {
    upheldIds: await upheldSince(db, list),
    creditMoved: creditsOf(list.heading) !== creditsOf(heading),
  });
}

/** Whom a provisional list would give a term. Null for everyone, as the first one does. */
export async function toBeHeardOn(
  db: EntityManager,
  previous: PublishedList | null,
  entries: readonly Entry[],
): Promise<number[] | null> {
  if (previous?.kind !== 'provisional') return null;
  return (await changesSince(db, previous, entries))
    .filter(({ after }) => after.outcome !== 'retirado')
    .map(({ after }) => after.projectId);
}
