import { Checkbox, Pagination, type PaginationProps, Table, type TableProps } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import { RowDialogs } from '#lib/row-dialogs';
import { useNarrow } from '#lib/use-narrow';
import { DenseRows } from './dense-rows';
import type { Selection } from './use-bulk-selection';
import './data-table.css';

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  /** The key by which the server sorts on this column. */
  sort?: string;
  align?: 'right' | 'center';
  width?: number;
  /** Marks a column of buttons, which needs no heading on screen. */
  actions?: true;
}

/** The last column of most tables, with what can be done to each row. */
export function actionColumn<Row>(cell: Column<Row>['cell']): Column<Row> {
  return { title: 'Acción', actions: true, cell };
}

export interface RowsProps<Row> {
  /** The first column names the row. */
  columns: (Column<Row> | false)[];
  rows: Row[];
  rowKey: (row: Row) => string | number;
  rowClassName?: (row: Row) => string;
  /** The key to sort by, with a minus in front for descending order: `-createdAt`. */
  sort?: string;
  onSort?: (sort: string | undefined) => void;
  /** Lets rows be ticked. */
  selection?: Selection<Row>;
  /** For the lists that staff work down. A long one cuts its texts to fit two lines a row. */
  dense?: boolean;
}

export function Pager(props: PaginationProps): ReactElement {
  return (
    <Pagination align="end" hideOnSinglePage showLessItems showSizeChanger={false} {...props} />
  );
}

/** A table, or on a narrow screen a list of cards. */
export function Rows<Row extends object>(props: RowsProps<Row>): ReactElement {
  const screenIsNarrow = useNarrow();
  const [narrow, setNarrow] = useState(screenIsNarrow);
  const [openDialogs, countDialogs] = useState(0);
  // Turning a phone draws every row anew, which would close a row's dialog with what was typed in it.
  if (openDialogs === 0 && narrow !== screenIsNarrow) setNarrow(screenIsNarrow);
  return (
    <RowDialogs.Provider value={countDialogs}>
      <TableOrCards {...props} narrow={narrow} />
    </RowDialogs.Provider>
  );
}

function TableOrCards<Row extends object>({
  narrow,
  rows,
  rowKey,
  rowClassName,
  sort,
  onSort,
  selection,
  dense,
  ...props
}: RowsProps<Row> & { narrow: boolean }): ReactElement {
  const columns = props.columns.filter((column) => column !== false);
  const tick =
    selection &&
    ((row: Row) => (
      <Tick
        rows={[row]}
        rowKey={rowKey}
        selection={selection}
        label={`Seleccionar ${selection.nameOf(row)}`}
      />
    ));
  const tickAll = selection && (
    <Tick rows={rows} rowKey={rowKey} selection={selection} label="Seleccionar toda la página" />
  );

  if (narrow) {
    const [first, ...others] = columns;
    return (
      <>
        {tickAll && (
          <div className="card-tick-all">
            {tickAll}
            <span aria-hidden>Toda la página</span>
          </div>
        )}
        <ul className="bare-list card-rows">
          {rows.map((row) => (
            <li key={rowKey(row)} className={rowClassName?.(row)}>
              <div className={tick && 'row-tick'}>
                {tick?.(row)}
                {first?.cell(row)}
              </div>
              <dl>
                {others.map(({ title, cell, actions }) => {
                  const value = cell(row);
                  return value || value === 0 ? (
                    <div key={title}>
                      <dt className={actions && 'visually-hidden'}>{title}</dt>
                      <dd>{value}</dd>
                    </div>
                  ) : null;
                })}
              </dl>
            </li>
          ))}
        </ul>
      </>
    );
  }
  const changeSort: TableProps<Row>['onChange'] = (_page, _filters, sorter) => {
    const { order, columnKey } = [sorter].flat()[0] ?? {};
    onSort?.(order ? `${order === 'descend' ? '-' : ''}${String(columnKey)}` : undefined);
  };
  const table = (
    <Table<Row>
      dataSource={rows}
      rowKey={rowKey}
      rowClassName={rowClassName}
      rowSelection={
        selection && {
          selectedRowKeys: selection.rows.map(rowKey),
          columnWidth: dense ? 36 : 48,
          columnTitle: tickAll,
          renderCell: (_checked, row) => tick?.(row),
        }
      }
      pagination={false}
      showSorterTooltip={false}
      onChange={changeSort}
      columns={columns.map((column) => ({
        key: column.sort ?? column.title,
        title: column.actions ? (
          <span className="visually-hidden">{column.title}</span>
        ) : (
          column.title
        ),
        align: column.actions ? 'right' : column.align,
        width: column.width,
        render: (_value, row) => {
          const value = column.cell(row);
          return typeof value === 'string' ? <span className="cell-text">{value}</span> : value;
        },
        sorter: Boolean(column.sort),
        sortOrder: !column.sort
          ? undefined
          : sort === column.sort
            ? 'ascend'
            : sort === `-${column.sort}`
              ? 'descend'
              : null,
      }))}
    />
  );
  return dense ? <DenseRows count={rows.length}>{table}</DenseRows> : table;
}

function Tick<Row>({
  rows,
  rowKey,
  selection,
  label,
}: Pick<RowsProps<Row>, 'rows' | 'rowKey'> & {
  selection: Selection<Row>;
  label: string;
}): ReactElement {
  const others = selection.rows.filter(
    (ticked) => !rows.some((row) => rowKey(row) === rowKey(ticked)),
  );
  const count = selection.rows.length - others.length;
  return (
    <Checkbox
      aria-label={label}
      checked={count === rows.length}
      indeterminate={count > 0 && count < rows.length}
      onChange={({ target }) => selection.set(target.checked ? [...others, ...rows] : others)}
    />
  );
}
