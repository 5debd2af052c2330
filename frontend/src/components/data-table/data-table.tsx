import { SearchOutlined } from '@ant-design/icons';
import type { UseQueryResult } from '@tanstack/react-query';
import { Button } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { ApiError } from '#api/api-error';
import { EmptyState } from '#components/empty-state';
import { ExportLinks, type ExportProps } from '#components/export/export-links';
import { Loaded } from '#components/loaded';
import { SearchBox } from '#components/search-box';
import { counted } from '#lib/numbers';
import { STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { useNarrow } from '#lib/use-narrow';
import { PAGE_SIZE, type TableState } from '#lib/use-table-state';
import { type Filter, FilterSelect, SortSelect } from './filter-select';
import { type Column, Pager, Rows } from './rows';
import { SelectionBar, type SelectionWithActions } from './selection-bar';

interface Props<Row, Sort extends string> {
  query: UseQueryResult<{ items: Row[]; total: number }, ApiError>;
  state: TableState<Sort>;
  columns: (Column<Row> | false)[];
  rowKey: (row: Row) => number;
  /** The search box's label. A table without one has no toolbar. */
  searchLabel?: string;
  /** Each filter is a select, or any control that sets its own parameter. */
  filters?: (Filter | { name: string; control: ReactNode } | false)[];
  /** What to show when there are no rows and no filter. */
  empty: ReactNode;
  /** The links that export the results. Their `url` is also given the search and the order. */
  exported: ExportProps<TableState<Sort>['search']>;
  /** Lets rows be ticked, and shows `actions` while any is. */
  selection?: SelectionWithActions<Row>;
}

/** One line holds these many filters and one more, or else the button that unfolds the rest. */
const FILTERS_IN_SIGHT = 2;

/** A list that the server pages, sorts and filters. */
export function DataTable<Row extends object, Sort extends string>({
  query,
  state,
  columns,
  rowKey,
  searchLabel,
  empty,
  exported,
  selection,
  ...props
}: Props<Row, Sort>): ReactElement {
  const narrow = useNarrow();
  const isStaff = useActsAs(STAFF);
  const filters = props.filters?.filter((filter) => filter !== false) ?? [];
  const [isUnfolded, unfold] = useState(false);
  const folded = filters.length > FILTERS_IN_SIGHT + 1 ? filters.slice(FILTERS_IN_SIGHT) : [];
  // A filter that is set stays in sight, and so it does once it is cleared.
  if (!isUnfolded && folded.some(({ name }) => state.text(name))) unfold(true);
  const isFolded = folded.length > 0 && !isUnfolded;
  const narrowing = ['q', 'page', ...filters.map(({ name }) => name)].filter((name) =>
    state.text(name),
  );
  const clear = (): void =>
    state.change(Object.fromEntries([...narrowing, 'sort'].map((name) => [name, undefined])));
  const noMatch = (
    <EmptyState title="Nada coincide con la búsqueda" icon={<SearchOutlined aria-hidden />}>
      <Button onClick={clear}>Quitar los filtros</Button>
    </EmptyState>
  );
  // An address edited by hand can hold a filter that the server does not know.
  if (query.error?.status === 400) return <div className="panel">{noMatch}</div>;
  return (
    <div className="panel flush data-table">
      {searchLabel && (
        <div className="table-tools">
          <SearchBox
            label={searchLabel}
            value={state.params.q ?? ''}
            onSearch={(q) => state.change({ q })}
          />
          {filters
            .slice(0, isFolded ? FILTERS_IN_SIGHT : undefined)
            .map((filter) =>
              'control' in filter ? (
                filter.control
              ) : (
                <FilterSelect key={filter.name} {...filter} state={state} />
              ),
            )}
          {folded.length > 0 && !folded.some(({ name }) => state.text(name)) && (
            <button
              type="button"
              className="text-button small"
              aria-expanded={isUnfolded}
              onClick={() => unfold(!isUnfolded)}
            >
              {isUnfolded ? 'Menos filtros' : 'Más filtros'}
            </button>
          )}
          {narrow && <SortSelect columns={columns} state={state} />}
          <span className="row table-count">
            <span role="status" className="muted small">
              {query.data && counted(query.data.total, 'resultado', 'resultados')}
            </span>
            {Boolean(query.data?.total) && (
              <ExportLinks
                {...exported}
                url={(params) => exported.url({ ...state.search, ...params })}
              />
            )}
          </span>
        </div>
      )}
      <SelectionBar selection={selection} />
      <Loaded query={query}>
        {({ items, total }) =>
          items.length === 0 ? (
            narrowing.length > 0 ? (
              noMatch
            ) : (
              empty
            )
          ) : (
            <>
              <Rows
                columns={columns}
                rows={items}
                rowKey={rowKey}
                sort={state.params.sort}
                selection={selection}
                dense={isStaff}
                onSort={(sort) => state.change({ sort })}
              />
              <Pager
                responsive
                current={state.params.page}
                total={total}
                pageSize={PAGE_SIZE}
                onChange={(page) => state.change({ page })}
              />
            </>
          )
        }
      </Loaded>
    </div>
  );
}
