// Pages of a list that is worked out whole, such as a ranking, whose figures depend on every row.
import { DEFAULT_PAGE_SIZE, type Page } from '#platform/database/queries';
import { searchTest } from '#platform/text/search';
import { flatMapInTurns } from '#platform/workers/in-turns';
import type { PageQueryDto, SearchQueryDto } from './common.dto.js';

export function isPaged({ page, pageSize }: PageQueryDto): boolean {
  return page !== undefined || pageSize !== undefined;
}

/** With no page and no size it gives every row, as these routes did when they were released. */
export function sliceOf<Row>(rows: readonly Row[], asked: PageQueryDto): Row[] {
  const { page = 1, pageSize = DEFAULT_PAGE_SIZE } = asked;
  return isPaged(asked) ? rows.slice((page - 1) * pageSize, page * pageSize) : [...rows];
}

/** The page of a reply's second list, which has a number of its own and the size of the first. */
export function besides(first: PageQueryDto, page: number | undefined): PageQueryDto {
  return { pageSize: first.pageSize, page: page ?? (isPaged(first) ? 1 : undefined) };
}

/** `total` counts the rows whose text has every word of the search. */
export async function computedPage<Row>(
  rows: readonly Row[],
  asked: SearchQueryDto,
  textOf: (row: Row) => string,
): Promise<Page<Row>> {
  const matches = asked.q ? searchTest(asked.q) : undefined;
  const found = matches
    ? await flatMapInTurns(rows, (row) => (matches(textOf(row)) ? [row] : []))
    : rows;
  return { items: sliceOf(found, asked), total: found.length };
}
