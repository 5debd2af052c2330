import { Alert, Checkbox } from 'antd';
import type { ReactElement } from 'react';
import type { ImportResultDto } from '#api/generated/api.schemas';
import { BigFigure } from '#components/big-figure';
import { Facts } from '#components/panel';
import { Tag } from '#components/status-tag';
import { counted, formatNumber } from '#lib/numbers';

interface Props {
  preview: ImportResultDto;
  skipErrors: boolean;
  onSkipErrors: (skip: boolean) => void;
}

/** Shows what importing the file would do. */
export function ImportPreview({ preview, skipErrors, onSkipErrors }: Props): ReactElement {
  const { changes, errors, errorCount, leftOut, leftOutCount, created, updated, unchanged } =
    preview;
  const total = created + updated;
  const big = (count: number): ReactElement => <BigFigure>{formatNumber(count)}</BigFigure>;
  const more = (count: number): ReactElement | false =>
    count > 0 && <li>… y {formatNumber(count)} más.</li>;
  return (
    <>
      <div className="quote stack tight import-summary">
        <div role="status">
          <Facts
            items={{
              Altas: big(created),
              'Con cambios': big(updated),
              'Sin cambios': big(unchanged),
            }}
          />
        </div>
        {total > 0 && (
          <details>
            <summary>Ver lo que se va a guardar</summary>
            <ul className="bare-list import-list" tabIndex={0} aria-label="Cambios">
              {changes.map(({ row, isNew, summary }) => (
                <li key={row + summary}>
                  <Tag tone={isNew ? 'success' : 'info'}>{isNew ? 'Alta' : 'Cambio'}</Tag> {summary}
                </li>
              ))}
              {more(total - changes.length)}
            </ul>
          </details>
        )}
        {leftOutCount > 0 && (
          <details>
            <summary>{counted(leftOutCount, 'fila no se importa', 'filas no se importan')}</summary>
            <ul
              className="bare-list import-list"
              tabIndex={0}
              aria-label="Filas que no se importan"
            >
              {leftOut.map(({ row, message }, index) => (
                <li key={index}>
                  Fila {row}: {message}
                </li>
              ))}
              {more(leftOutCount - leftOut.length)}
            </ul>
          </details>
        )}
      </div>
      {errorCount > 0 && (
        <Alert
          type="error"
          title={`Hay ${counted(errorCount, 'error', 'errores')}`}
          description={
            <div className="stack tight">
              <ul className="bare-list import-list" tabIndex={0} aria-label="Errores">
                {errors.map(({ row, message }) => (
                  <li key={row + message}>{row > 0 ? `Fila ${row}: ${message}` : message}</li>
                ))}
                {more(errorCount - errors.length)}
              </ul>
              {total > 0 && errors.every(({ row }) => row > 0) && (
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
