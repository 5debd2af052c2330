import { Alert, Checkbox, Select } from 'antd';
import type { ReactElement } from 'react';
import type { ImportResultDto } from '../../api/generated/api.schemas';
import { Facts } from '../../components/panel';
import { counted, formatNumber } from '../../lib/numbers';

export type Mapping = Record<string, string[]>;

interface Props {
  preview: ImportResultDto;
  skipErrors: boolean;
  onSkipErrors: (skip: boolean) => void;
  onRemap: (mapping: Mapping) => void;
}

/** The columns that were guessed, and what importing them would do. */
export function ImportPreview({ preview, skipErrors, onSkipErrors, onRemap }: Props): ReactElement {
  const { columns, headers, errors, errorCount, created, updated, unchanged } = preview;
  const mapping = Object.fromEntries(columns.map((column) => [column.field, column.headers]));
  const big = (count: number): ReactElement => (
    <span className="big-figure">{formatNumber(count)}</span>
  );
  return (
    <>
      <p className="muted">
        Comprueba de qué columna sale cada dato. Si eliges varias, se unen con un espacio.
      </p>
      <div className="side-by-side">
        {columns.map(({ field, label, required, samples }) => (
          <div key={field} className="stack tight">
            <label htmlFor={`column-${field}`}>
              <strong>{label}</strong> {!required && <span className="muted">(opcional)</span>}
            </label>
            <Select
              id={`column-${field}`}
              mode="multiple"
              placeholder="Ninguna columna"
              value={mapping[field]}
              options={headers.map((header) => ({ value: header }))}
              onChange={(chosen: string[]) => onRemap({ ...mapping, [field]: chosen })}
            />
            <span className="muted small prose">{samples.join(' · ')}</span>
          </div>
        ))}
      </div>
      <div className="quote" role="status">
        <Facts
          items={{
            Nuevos: big(created),
            'Con cambios': big(updated),
            'Sin cambios': big(unchanged),
          }}
        />
      </div>
      {errorCount > 0 && (
        <Alert
          type="error"
          title={`Hay ${counted(errorCount, 'error', 'errores')}`}
          description={
            <div className="stack tight">
              <ul
                tabIndex={0}
                aria-label="Errores"
                style={{ maxHeight: 180, overflow: 'auto', margin: 0, paddingLeft: 20 }}
              >
                {errors.map(({ row, message }) => (
                  <li key={row + message}>{row > 0 ? `Fila ${row}: ${message}` : message}</li>
                ))}
              </ul>
              {created + updated > 0 && (
                <Checkbox
                  checked={skipErrors}
                  onChange={({ target }) => onSkipErrors(target.checked)}
                >
                  Omitir esas filas e importar las demás
                </Checkbox>
              )}
            </div>
          }
        />
      )}
    </>
  );
}
