import { Checkbox, Input, Select } from 'antd';
import type { ReactElement } from 'react';
import type { PastedRowDto, PastedRowsDto, PasteDto } from '#api/generated/api.schemas';

/** In a mapping, a column whose meaning the server would not guess. */
export const UNDECIDED = '?';

/** What the user has pasted, with what they have changed of it. */
export type Paste = Pick<PasteDto, 'text' | 'mapping' | 'hasHeader'>;

const asText = (rows: readonly string[][]): string =>
  rows.map((cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join('\t')).join('\n');

interface PreviewProps {
  read: PastedRowsDto;
  isChosen: (row: PastedRowDto, index: number) => boolean;
  onFlip: (index: number) => void;
  onChange: (paste: Paste) => void;
}

/** The pasted cells, each column under the place that it goes to. A row with an error can be retyped. */
export function PastePreview({
  read: { columns, mapping, header, rows },
  isChosen,
  onFlip,
  onChange,
}: PreviewProps): ReactElement {
  const hasHeader = header.length > 0;
  const textOf = (cells = rows.map(({ texts }) => texts)): string =>
    asText(hasHeader ? [header, ...cells] : cells);
  const retype = (row: number, column: number, typed: string): void => {
    if (typed === rows[row]?.texts[column]) return;
    const cells = rows.map(({ texts }, index) =>
      index === row ? texts.with(column, typed) : texts,
    );
    onChange({ text: textOf(cells), mapping, hasHeader });
  };
  const send = (column: number, id: string): void =>
    onChange({
      text: textOf(),
      hasHeader,
      mapping: mapping.map((one, index) => (index === column ? id : one === id ? '' : one)),
    });

  return (
    <>
      <Checkbox
        checked={hasHeader}
        onChange={() => onChange({ text: textOf(), hasHeader: !hasHeader })}
      >
        La primera fila son los encabezados
      </Checkbox>
      <div className="table-scroll" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>
                <span className="visually-hidden">Añadir</span>
              </th>
              {mapping.map((id, column) => (
                <th key={column}>
                  {header[column]}
                  <Select
                    aria-label={`A dónde va la columna ${column + 1}`}
                    value={id === UNDECIDED ? null : id}
                    status={id === UNDECIDED ? 'error' : undefined}
                    placeholder="¿Qué es?"
                    popupMatchSelectWidth={false}
                    options={[
                      ...columns.map((one) => ({ value: one.id, label: one.label })),
                      { value: '', label: 'No se usa' },
                    ]}
                    onChange={(next) => send(column, next)}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                <td>
                  <Checkbox
                    aria-label={`Añadir la fila ${index + 1}`}
                    checked={isChosen(row, index)}
                    onChange={() => onFlip(index)}
                  />
                </td>
                {row.texts.map((text, column) => {
                  const error = isChosen(row, index) && row.errors[column];
                  // An amount that does not add up may be wrong in any of its row's cells.
                  const isEditable =
                    isChosen(row, index) && mapping[column] && row.errors.some(Boolean);
                  const errorId = `pegado-${index}-${column}`;
                  return isEditable ? (
                    <td key={column}>
                      <Input.TextArea
                        key={text}
                        autoSize
                        status={error ? 'error' : undefined}
                        aria-label={`Fila ${index + 1}, columna ${column + 1}`}
                        aria-invalid={Boolean(error)}
                        aria-describedby={errorId}
                        defaultValue={text}
                        onBlur={({ target }) => retype(index, column, target.value)}
                        onPressEnter={(event) => {
                          event.preventDefault();
                          retype(index, column, event.currentTarget.value);
                        }}
                      />
                      <p id={errorId} className="field-error small">
                        {error}
                      </p>
                    </td>
                  ) : (
                    <td
                      key={column}
                      className="prose"
                      data-unused={!mapping[column] || !isChosen(row, index)}
                    >
                      {text}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
