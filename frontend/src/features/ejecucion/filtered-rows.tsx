import type { ReactElement } from 'react';
import { FilterSelect } from '#components/data-table/filter-select';
import { SearchRow, useRowSearch } from '#components/data-table/row-search';
import type { RowsProps } from '#components/data-table/rows';
import { SelectionBar } from '#components/data-table/selection-bar';
import { WholeRows } from '#components/data-table/whole-rows';
import { EmptyPanel } from '#components/empty-state';
import { TablePanel } from '#components/panel';
import { useWritingSelection } from '#features/conversations/circulars/write-to-selected';
import { formatNumber } from '#lib/numbers';
import { useTableState } from '#lib/use-table-state';

/** By the value that each has in the address. */
export type RowFilters<Row> = Record<string, [label: string, test: (row: Row) => boolean]>;

interface Props<Row> extends RowsProps<Row> {
  filters: RowFilters<NoInfer<Row>>;
  textOf: (row: Row) => string;
  /** The links that export it. */
  exported: ReactElement;
}

/** A call's whole list, with a search and a choice of what to look at, each with its count. */
export function FilteredRows<Row extends { projectId: number; title: string }>({
  rows,
  filters,
  textOf,
  exported,
  ...table
}: Props<Row>): ReactElement {
  const state = useTableState();
  const selection = useWritingSelection<Row>(({ projectId, title }) => ({ id: projectId, title }));
  const chosen = state.text('solo') ?? '';
  const [, test = (): boolean => true] = Object.hasOwn(filters, chosen)
    ? (filters[chosen] ?? [])
    : [];
  const options = Object.entries(filters).map(([value, [label, passes]]) => ({
    value,
    label: `${label} (${formatNumber(rows.filter(passes).length)})`,
  }));
  const shown = rows.filter(test);
  const { found, search } = useRowSearch(shown, textOf);
  return (
    <>
      <div className="table-tools bare">
        <SearchRow
          label="Buscar proyecto o centro"
          paging={search}
          all={rows.length}
          found={found.length}
        />
        <FilterSelect name="solo" label="Qué mostrar" options={options} state={state} />
        {exported}
      </div>
      {found.length === 0 ? (
        <EmptyPanel title="No hay ninguno" />
      ) : (
        <TablePanel>
          <SelectionBar selection={selection} />
          <WholeRows {...table} dense rows={found} selection={selection} />
        </TablePanel>
      )}
    </>
  );
}
