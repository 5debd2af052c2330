import type { ReactElement, ReactNode } from 'react';
import { counted } from '#lib/numbers';
import { matchesSearch } from '#lib/text';
import { useTableState } from '#lib/use-table-state';
import { SearchBox } from '#components/search-box';

/** A list with fewer rows than this is all in sight, and gets no search box. */
const WORTH_SEARCHING = 8;

interface Props<Row> {
  label: string;
  rows: Row[];
  textOf: (row: Row) => string;
  children: (found: Row[]) => ReactNode;
}

/** Narrows a list that has come whole, with the search kept in the URL. */
export function RowSearch<Row>({ label, rows, textOf, children }: Props<Row>): ReactElement {
  const { text, change } = useTableState();
  const search = text('buscar') ?? '';
  const found = rows.filter((row) => matchesSearch(textOf(row), search));
  return (
    <>
      {(rows.length >= WORTH_SEARCHING || search) && (
        <div className="row row-search">
          <SearchBox label={label} value={search} onSearch={(buscar) => change({ buscar })} />
          <span role="status" className="muted small">
            {search && found.length === 0
              ? 'Nada coincide con la búsqueda'
              : counted(found.length, 'resultado', 'resultados')}
          </span>
        </div>
      )}
      {(found.length > 0 || !search) && children(found)}
    </>
  );
}
