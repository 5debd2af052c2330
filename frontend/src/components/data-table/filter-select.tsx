import { Select } from 'antd';
import type { ReactElement } from 'react';
import type { TableState } from '#lib/use-table-state';
import type { Column } from './rows';

export interface Filter {
  /** The name of the filter's parameter in the URL. */
  name: string;
  label: string;
  options: { value: string; label: string }[];
}

export function FilterSelect({
  name,
  label,
  options,
  state,
}: Filter & { state: TableState }): ReactElement {
  return (
    <Select
      aria-label={label}
      placeholder={label}
      allowClear
      popupMatchSelectWidth={false}
      options={options}
      labelRender={(selected) => selected.label ?? '…'}
      value={state.text(name)}
      onChange={(value) => state.change({ [name]: value })}
    />
  );
}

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
  return <FilterSelect name="sort" label="Ordenar por" options={options} state={state} />;
}
