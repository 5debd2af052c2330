import { type ReactElement, useState } from 'react';
import { Pager, Rows, type RowsProps } from './rows';

const ROWS_PER_PAGE = 100;

/** Shows a list that the server computes and sends whole, such as a ranking. */
export function WholeRows<Row extends object>({ rows, ...props }: RowsProps<Row>): ReactElement {
  const [wanted, setWanted] = useState(1);
  const page = Math.max(1, Math.min(wanted, Math.ceil(rows.length / ROWS_PER_PAGE)));
  return (
    <>
      <Rows {...props} rows={rows.slice((page - 1) * ROWS_PER_PAGE, page * ROWS_PER_PAGE)} />
      <Pager
        responsive
        current={page}
        total={rows.length}
        pageSize={ROWS_PER_PAGE}
        onChange={setWanted}
      />
    </>
  );
}
