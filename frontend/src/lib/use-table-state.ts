import { keepPreviousData } from '@tanstack/react-query';
import { useSearchParams } from 'react-router-dom';

export const PAGE_SIZE = 25;

/** Query options for a table: fresh on each visit, and steady while the next page loads. */
export const TABLE_QUERY = {
  query: { refetchOnMount: 'always', staleTime: 0, placeholderData: keepPreviousData },
} as const;

export interface TableState<Sort extends string = string> {
  /** The page, order and search, ready to send with a list request. */
  params: { page: number; pageSize: number; q?: string; sort?: Sort };
  /** The order and search without the page, for an export. */
  search: { q?: string; sort?: Sort };
  text: (name: string) => string | undefined;
  id: (name: string) => number | undefined;
  /** Any change but the page's goes back to the first page. */
  change: (changes: Record<string, string | number | undefined>) => void;
}

/** A table's page, order, search and filters, kept in the URL. */
export function useTableState<Sort extends string>(): TableState<Sort> {
  const [search, setSearch] = useSearchParams();
  const text = (name: string): string | undefined => search.get(name) || undefined;
  const id = (name: string): number | undefined =>
    /^[1-9]\d*$/.test(text(name) ?? '') ? Number(text(name)) : undefined;
  const wanted = { q: text('q'), sort: text('sort') as Sort | undefined };
  return {
    params: { page: id('page') ?? 1, pageSize: PAGE_SIZE, ...wanted },
    search: wanted,
    text,
    id,
    change: (changes) => {
      const next = new URLSearchParams(window.location.search);
      for (const [name, value] of Object.entries({ page: undefined, ...changes })) {
        if (value === undefined || value === '') next.delete(name);
        else next.set(name, String(value));
      }
      setSearch(next, { replace: true });
    },
  };
}
