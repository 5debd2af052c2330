import { Button } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { counted } from '#lib/numbers';
import type { Selection } from './use-bulk-selection';

export type SelectionWithActions<Row> = Selection<Row> & { actions: ReactNode };

/** What can be done to the ticked rows, while there are any. */
export function SelectionBar<Row>({
  selection,
}: {
  selection: SelectionWithActions<Row> | undefined;
}): ReactElement | null {
  if (!selection?.rows.length) return null;
  return (
    <div className="table-selection row" role="group" aria-label="Acciones con la selección">
      <strong>{counted(selection.rows.length, 'seleccionado', 'seleccionados')}</strong>
      {selection.actions}
      <Button type="text" onClick={() => selection.set([])}>
        Quitar la selección
      </Button>
    </div>
  );
}
