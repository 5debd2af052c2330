import type { ReactElement, ReactNode } from 'react';
import { Rows, type Column } from '#components/data-table/rows';
import { EmptyState } from '#components/empty-state';

interface Props<Row> {
  rows: Row[];
  columns: Column<Row>[];
  empty: { title: string; hint: string };
  tools?: ReactNode;
}

/** A list that is short enough to show whole. */
export function RecordRows<Row extends { id: number }>({
  rows,
  columns,
  empty,
  tools,
}: Props<Row>): ReactElement {
  return (
    <div className="panel flush data-table">
      {tools && <div className="table-tools">{tools}</div>}
      {rows.length > 0 ? (
        <Rows rows={rows} rowKey={({ id }) => id} columns={columns} />
      ) : (
        <EmptyState {...empty} />
      )}
    </div>
  );
}
