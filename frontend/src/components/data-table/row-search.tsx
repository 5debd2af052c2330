import type { ReactElement, ReactNode } from 'react';
import { counted } from '#lib/numbers';
import { matchesSearch } from '#lib/text';
import { useTableState } from '#lib/use-table-state';
import { SearchBox } from '#components/search-box';
import { isLongList } from './long-list';
import type { SearchedPaging } from './server-page';

interface Props<Row> {
  label: string;
  rows: Row[];
  textOf: (row: Row) => string;
  children: (found: Row[]) => ReactNode;
}

/** Narrows a list that has come whole, with the search kept in the URL. */
export function useRowSearch<Row>(
  rows: Row[],
  textOf: (row: Row) => string,
): { found: Row[]; search: Pick<SearchedPaging, 'search' | 'onSearch'> } {
  const { text, change } = useTableState();
  const search = text('buscar') ?? '';
  return {
    found: rows.filter((row) => matchesSearch(textOf(row), search)),
    search: { search, onSearch: (buscar) => change({ buscar }) },
  };
}

export function RowSearch<Row>({ label, rows, textOf, children }: Props<Row>): ReactElement {
  const { found, search } = useRowSearch(rows, textOf);
  return (
    <>
      <SearchRow label={label} paging={search} all={rows.length} found={found.length} />
      {(found.length > 0 || !search.search) && children(found)}
    </>
  );
}

/** A list's search box, and how many of its rows match. */
export function SearchRow({
  label,
  paging: { search, onSearch },
  all,
  found,
}: {
  label: string;
  paging: Pick<SearchedPaging, 'search' | 'onSearch'>;
  all: number;
  found: number;
}): ReactElement | null {
  if (!isLongList(all) && !search) return null;
  return (
    <div className="row row-search">
      <SearchBox label={label} value={search} onSearch={onSearch} />
      <span role="status" className="muted small">
        {search && found === 0
          ? 'Nada coincide con la búsqueda'
          : counted(found, 'resultado', 'resultados')}
      </span>
    </div>
  );
}
