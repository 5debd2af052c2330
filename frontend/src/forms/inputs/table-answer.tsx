import { LIMITS } from 'backend/src/platform/limits';
import type { ReactElement } from 'react';
import { traitsOf } from '#forms/field-types';
import { faultsAt } from '#forms/sheet';
import { Timeline } from '#forms/timeline';
import { counted } from '#lib/numbers';
import type { AnswerProps, TableRow } from './answer-props';
import { AddButton, ItemCard, ItemCell } from './item-card';
import { useList } from './use-list';
import { usePastedRows } from './use-pasted-rows';

function withCell(row: TableRow, columnId: string, value: unknown): TableRow {
  const cells = Object.entries({ ...row.cells, [columnId]: value }).filter(
    ([, cell]) => cell !== null && cell !== '',
  );
  return { ...row, cells: Object.fromEntries(cells) };
}

/** A card for each row, which holds up on a phone and with long texts. */
export function TableAnswer({ sheet, field, control, strict }: AnswerProps): ReactElement {
  const target = `field:${field.id}`;
  const rows = useList<TableRow>(sheet, target);
  const { columns = [], max = LIMITS.tableRows } = field;
  const isBlank = ({ cells }: TableRow): boolean => Object.keys(cells).length === 0;
  const paste = usePastedRows({
    ...{ list: 'table', columns },
    room: max - rows.items.filter((row) => !isBlank(row)).length,
    add: (pasted) =>
      rows.addAll(
        pasted.map((cells) => ({ cells })),
        isBlank,
      ),
  });

  return (
    <div
      className="item-cards"
      role="group"
      aria-labelledby={control['aria-labelledby']}
      onPaste={paste.onPaste}
    >
      {rows.items.map(({ id, cells }, index) => {
        const above = rows.items[index - 1];
        return (
          <ItemCard
            key={id}
            name={`Fila ${index + 1}`}
            takesFocus={id === rows.addedId}
            onRemove={() => rows.remove(id)}
            onMoveUp={above && (() => rows.swap(id, above.id))}
          >
            {columns.map((column) => {
              const { Input, wide } = traitsOf(column);
              return (
                <ItemCell
                  key={column.id}
                  label={column.label}
                  help={column.help}
                  error={
                    strict || column.id in cells
                      ? faultsAt(sheet, target, id, column.id)[0]
                      : undefined
                  }
                  optional={!column.required}
                  wide={wide}
                >
                  {(cell) =>
                    Input && (
                      <Input
                        sheet={sheet}
                        field={column}
                        isCell
                        control={cell}
                        value={cells[column.id]}
                        onChange={(value) =>
                          rows.change(id, (row) => withCell(row, column.id, value))
                        }
                      />
                    )
                  }
                </ItemCell>
              );
            })}
          </ItemCard>
        );
      })}
      <div className="row">
        <AddButton
          disabled={rows.items.length >= max}
          aria-describedby={control['aria-describedby']}
          onClick={() => rows.add({ cells: {} })}
        >
          Añadir fila
        </AddButton>
        {rows.items.length > 0 && !sheet.isImported?.(target) && paste.button}
        {paste.dialog}
        {field.max && <span className="muted small">Hasta {counted(max, 'fila', 'filas')}.</span>}
        {rows.undo}
      </div>
    </div>
  );
}

export function WorkPlanAnswer(props: AnswerProps): ReactElement {
  return (
    <div className="stack">
      <TableAnswer {...props} />
      <Timeline answer={props.value} />
    </div>
  );
}
