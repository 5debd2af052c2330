import type { Page } from '#platform/database/queries';
import type { PageQueryDto } from '#platform/http/common.dto';

const PAGE_SIZE = 2000;
/** A list that never stops changing must not hold its download open for ever. */
const MOST_REREADS = 5;

/**
 * A paged list, whole, so that an export holds just what its screen would. The first page is read
 * at once, so that a refusal comes before the file does.
 */
export async function everyPage<Row>(
  read: (page: PageQueryDto) => Promise<Page<Row>>,
  idOf: (row: Row) => number,
  pageSize = PAGE_SIZE,
): Promise<AsyncIterable<Row>> {
  const first = await read({ page: 1, pageSize });
  const seen = new Set<number>();

  /** Returns whether a row may have slipped onto a page that had already been read. */
  async function* pass(start: Page<Row>): AsyncGenerator<Row, boolean> {
    const inPass = new Set<number>();
    let [{ items, total }, delivered] = [start, 0];
    for (let page = 2; ; page += 1) {
      for (const row of items) inPass.add(idOf(row));
      delivered += items.length;
      yield* items.filter((row) => !seen.has(idOf(row)) && seen.add(idOf(row)));
      // New rows explain as many repeats as the list has grown. Anything else is a row that left or moved.
      if (items.length < pageSize) return delivered - inPass.size > total - start.total;
      ({ items, total } = await read({ page, pageSize }));
    }
  }

  return (async function* () {
    let start = first;
    for (let again = 0; (yield* pass(start)) && again < MOST_REREADS; again += 1)
      start = await read({ page: 1, pageSize });
  })();
}

export const byId = ({ id }: { id: number }): number => id;
