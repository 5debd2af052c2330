import { EntityManager } from 'typeorm';
import { Convocatoria, RESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { LIST_TITLES } from '#model/resoluciones/list-content';
import { ListEntry, PublishedList } from '#model/resoluciones/published-list.entity';
import { type Page, pageOf, whereMatches } from '#platform/database/queries';
import { SearchQueryDto } from '#platform/http/common.dto';
import { isUnfunded } from '#platform/text/award-remarks';
import { attestationsOn } from '#resoluciones/lists/attestation';
import { listCaveat, listValidity } from '#resoluciones/lists/list-validity';
import { PublicListRowDto, PublicListSummaryDto } from './public.dto.js';

/** Newest first. What staff typed for a list, such as why it replaces another, may name people and stays out. */
export async function publicListsOf(
  db: EntityManager,
  convocatoria: Convocatoria,
): Promise<{ listId: number; summary: PublicListSummaryDto }[]> {
  if (convocatoria.blindReview && !RESOLVED_STAGES.includes(convocatoria.stage)) return [];
  const lists = await db.find(PublishedList, {
    select: { id: true, number: true, kind: true, publishedAt: true },
    where: { convocatoriaId: convocatoria.id },
    order: { number: 'DESC' },
  });
  const attestations = await attestationsOn(db, lists);
  return lists.map((list) => {
    const { id, number, kind, publishedAt } = list;
    const { bulletin = '', bulletinUrl = '' } =
      attestations.find(({ listId }) => listId === id) ?? {};
    const caveat = listCaveat(listValidity(list, lists, convocatoria));
    return {
      listId: id,
      summary: {
        number,
        kind,
        title: LIST_TITLES[kind],
        publishedAt,
        caveat,
        bulletin,
        bulletinUrl,
      },
    };
  });
}

/** A search looks only at what the rows show, or it would tell whose a project is. */
export async function publicRowsOf(
  db: EntityManager,
  listId: number,
  filters: SearchQueryDto,
): Promise<Page<PublicListRowDto>> {
  const query = db
    .createQueryBuilder(ListEntry, 'entry')
    .select(['entry.listId', 'entry.projectId', 'entry.place', 'entry.row'])
    .where({ listId });
  whereMatches(
    query,
    ['title', 'center', 'projectType', 'registryNumber'].map((field) => `entry.row ->> '${field}'`),
    filters.q,
  );
  const { items, total } = await pageOf(query.orderBy('entry.place'), filters);
  return {
    items: items.map(({ row }) => {
      const { registryNumber, title, projectType, center, outcome, awarded } = row;
      const unfunded = isUnfunded(row) || undefined;
      return { registryNumber, title, projectType, center, outcome, awarded, unfunded };
    }),
    total,
  };
}
