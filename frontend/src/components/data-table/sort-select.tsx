import { Select } from 'antd';
import type { ReactElement } from 'react';
import type { TableState } from '#lib/use-table-state';
import type { Column } from './rows';

/** Chooses the order on a narrow screen, whose cards have no headings to sort by. */
export function SortSelect<Row>({
  columns,
  state,
}: {
  columns: (Column<Row> | false)[];
  state: TableState;
}): ReactElement | null {
  const options = columns.flatMap((column) =>
    column && column.sort
      ? [
          { value: column.sort, label: `${column.title}, ascendente` },
          { value: `-${column.sort}`, label: `${column.title}, descendente` },
        ]
      : [],
  );
  if (options.length === 0) return null;
  return (
    <Select
      aria-label="Ordenar por"
      placeholder="Ordenar por"
      allowClear
      popupMatchSelectWidth={false}
      options={options}
      labelRender={({ label }) => label ?? '…'}
      value={state.params.sort}
      onChange={(sort) => state.change({ sort })}
    />
  );
}
