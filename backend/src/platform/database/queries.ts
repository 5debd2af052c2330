import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import type { PageQueryDto } from '#platform/http/common.dto';
import { searchPatterns } from '#platform/text/search';
import { BATCH, manyInBatches } from './batches.js';

export const DEFAULT_PAGE_SIZE = 25;

export interface Page<Item> {
  items: Item[];
  total: number;
}

/** The query may join only to-one relations, so that each row is one item. */
export async function pageOf<Entity extends ObjectLiteral>(
  query: SelectQueryBuilder<Entity>,
  { page = 1, pageSize = DEFAULT_PAGE_SIZE }: PageQueryDto,
): Promise<Page<Entity>> {
  const total = await query.getCount();
  query.offset((page - 1) * pageSize).limit(pageSize);
  // Only an export asks for that many.
  const items = await (pageSize > BATCH ? manyInBatches(query) : query.getMany());
  return { items, total };
}

export function searchableSql(columns: readonly string[]): string {
  return `searchable(concat_ws(' ', ${columns.join(', ')} ))`;
}

/** Keeps the rows where each word is in one of the columns, whatever its accents or punctuation. */
export function whereMatches(
  query: SelectQueryBuilder<ObjectLiteral>,
  columns: readonly string[],
  search = '',
): void {
  const patterns = searchPatterns(search);
  if (patterns.length > 0)
    query.andWhere(`${searchableSql(columns)} ~ ALL(:patterns)`, { patterns });
  else if (search)
    query.andWhere(`strpos(concat_ws(' ', ${columns.join(', ')} ), :signs) > 0`, { signs: search });
}

export function whereEquals(
  query: SelectQueryBuilder<ObjectLiteral>,
  filters: Record<string, string | number | undefined>,
): void {
  for (const [column, value] of Object.entries(filters)) {
    const name = column.replace('.', '_');
    if (value !== undefined) query.andWhere(`${column} = :${name}`, { [name]: value });
  }
}

/** The values that a `sort` parameter takes: each key, and `-key` for descending order. */
export function sortValues(keys: readonly string[]): string[] {
  return keys.flatMap((key) => [key, `-${key}`]);
}

export function orderBySort(
  query: SelectQueryBuilder<ObjectLiteral>,
  columns: Record<string, string>,
  sort: string,
): void {
  const direction = sort.startsWith('-') ? 'DESC' : 'ASC';
  const column = columns[sort.replace(/^-/, '')];
  if (column) query.orderBy(column, direction, 'NULLS LAST');
  // The id settles ties, so that pages neither repeat nor skip rows.
  query.addOrderBy(`${query.alias}.id`, direction);
}

/** The constraint that a failed statement broke, if that is why it failed. */
export function brokenConstraint(error: unknown): string | undefined {
  return (error as { driverError?: { constraint?: string } } | null)?.driverError?.constraint;
}
