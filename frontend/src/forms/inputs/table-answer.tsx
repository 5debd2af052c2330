import type { ReactElement } from 'react';
import type { FieldType } from '#api/generated/api.schemas';
import { cellFault } from '#forms/entry-faults';
import { counted } from '#lib/numbers';
import { AnswerInput } from './answer-input';
import type { AnswerProps, ListProps, TableRow } from './answer-props';
import { AddButton, ItemCard, ItemCell } from './item-card';
import { useList } from './use-list';

const MOST_ROWS = 100;
const WIDE: FieldType[] = ['long_text', 'file', 'center', 'url'];

function withCell(row: TableRow, columnId: string, value: unknown): TableRow {
  const cells = Object.entries({ ...row.cells, [columnId]: value }).filter(
    ([, cell]) => cell !== null && cell !== '',
  );
  return { ...row, cells: Object.fromEntries(cells) };
}

type Props = ListProps & Pick<AnswerProps, 'field'>;

/** A card for each row, which holds up on a phone and with long texts. */
export function TableAnswer({ sheet, field, control, strict }: Props): ReactElement {
  const target = `field:${field.id}`;
  const rows = useList<TableRow>(sheet, target);
  const { columns = [], max = MOST_ROWS } = field;

  return (
    <div className="item-cards" role="group" aria-labelledby={control['aria-labelledby']}>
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
            {columns.map((column) => (
              <ItemCell
                key={column.id}
                label={column.label}
                help={column.help}
                error={
                  strict || column.id in cells ? cellFault(sheet, target, index, column) : undefined
                }
                optional={!column.required}
                wide={WIDE.includes(column.type)}
              >
                {(cell) => (
                  <AnswerInput
                    sheet={sheet}
                    field={column}
                    control={cell}
                    value={cells[column.id]}
                    onChange={(value) => rows.change(id, (row) => withCell(row, column.id, value))}
                  />
                )}
              </ItemCell>
            ))}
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
        {field.max && <span className="muted small">Hasta {counted(max, 'fila', 'filas')}.</span>}
        {rows.undo}
      </div>
    </div>
  );
}
