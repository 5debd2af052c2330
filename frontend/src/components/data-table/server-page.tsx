// For a list that the server works out whole and sends a page at a time, such as a ranking.
import { type ReactElement, useEffect, useState } from 'react';
import { useTableState } from '#lib/use-table-state';
import { Pager } from './rows';

export interface Paging {
  page: number;
  pageSize: number;
  onPage: (page: number) => void;
}

export interface SearchedPaging extends Paging {
  /** The page and the search, ready to send. */
  params: { page: number; pageSize: number; q?: string };
  search: string;
  onSearch: (text: string) => void;
}

/** The page and the search of a screen's main list, kept in the URL. */
export function useServerPage(pageSize: number): SearchedPaging {
  const { params, text, change } = useTableState();
  const q = text('buscar');
  return {
    page: params.page,
    pageSize,
    params: { page: params.page, pageSize, q },
    search: q ?? '',
    onSearch: (buscar) => change({ buscar }),
    onPage: (page) => change({ page }),
  };
}

/** The same for a second list on a screen, which leaves the URL to the first. */
export function useSidePage(pageSize: number): SearchedPaging {
  const [{ page, search }, set] = useState({ page: 1, search: '' });
  return {
    ...{ page, pageSize, search },
    params: { page, pageSize, q: search || undefined },
    onSearch: (text) => set({ page: 1, search: text }),
    onPage: (next) => set({ page: next, search }),
  };
}

/** When the list shrinks under the page that is open, it goes to the last one that is left. */
export function ServerPager({
  paging: { page, pageSize, onPage },
  total,
}: {
  paging: Paging;
  total: number;
}): ReactElement {
  const last = Math.max(1, Math.ceil(total / pageSize));
  useEffect(() => {
    if (page > last) onPage(last);
  }, [page, last, onPage]);
  return <Pager responsive current={page} total={total} pageSize={pageSize} onChange={onPage} />;
}
