import type { Page } from '../../platform/database/queries.js';
import type { PageQueryDto } from '../../platform/http/common.dto.js';

const PAGE_SIZE = 2000;

/**
 * A paged list, whole, so that an export holds just what its screen would. The first page is read
 * at once, so that a refusal comes before the file does.
 */
export async function everyPage<Row>(
  read: (page: PageQueryDto) => Promise<Page<Row>>,
  idOf: (row: Row) => number,
  pageSize = PAGE_SIZE,
): Promise<AsyncIterable<Row>> {
  let { items } = await read({ page: 1, pageSize });
  return (async function* () {
    // A row added meanwhile pushes others onto the next page.
    const seen = new Set<number>();
    for (let page = 2; ; page += 1) {
      yield* items.filter((row) => !seen.has(idOf(row)) && seen.add(idOf(row)));
      if (items.length < pageSize) return;
      ({ items } = await read({ page, pageSize }));
    }
  })();
}

export const byId = ({ id }: { id: number }): number => id;
