import { Select } from 'antd';
import { useId, type ReactElement } from 'react';
import type { ImportResultDto } from '#api/generated/api.schemas';
import { Fold } from '#components/fold';
import { matchesSearch } from '#lib/text';

export type Mapping = Record<string, string[]>;

export interface Choice {
  label: string;
  placeholder: string;
  options: { value: string; label: string }[];
}

const SEARCH = {
  filterOption: (search: string, option?: { label: string }) =>
    matchesSearch(option?.label ?? '', search),
};

export function ImportChoice({
  label,
  ...select
}: Choice & {
  value: string | undefined;
  onChange: (value: string | undefined) => void;
}): ReactElement {
  const id = useId();
  return (
    <div className="stack tight import-choice">
      <label htmlFor={id}>
        <strong>{label}</strong>
      </label>
      <Select id={id} allowClear showSearch={SEARCH} {...select} />
    </div>
  );
}

function guessInWords(columns: ImportResultDto['columns']): string {
  const absent = columns.filter(({ headers }) => headers.length === 0).map(({ label }) => label);
  return [
    ...columns
      .filter(({ headers }) => headers.length > 0)
      .map(
        ({ label, headers, samples: [sample] }) =>
          `${label}: «${headers.join('» y «')}»${sample ? ` (${sample})` : ''}.`,
      ),
    ...(absent.length > 0 ? [`Sin columna: ${absent.join(', ')}.`] : []),
  ].join(' ');
}

/** Shows the columns that were guessed, for the user to correct. */
export function ImportColumns({
  preview: { columns, headers },
  onRemap,
}: {
  preview: ImportResultDto;
  onRemap: (mapping: Mapping) => void;
}): ReactElement {
  const mapping = Object.fromEntries(columns.map((column) => [column.field, column.headers]));
  return (
    <Fold
      title="Cambiar las columnas"
      hint={guessInWords(columns)}
      startsOpen={columns.some((column) => column.required && column.headers.length === 0)}
    >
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
              showSearch={SEARCH}
              status={required && !mapping[field]?.length ? 'error' : undefined}
              value={mapping[field]}
              options={headers.map((header) => ({ value: header, label: header }))}
              onChange={(chosen: string[]) => onRemap({ ...mapping, [field]: chosen })}
            />
            <span className="muted small import-samples">{samples.join(' · ')}</span>
          </div>
        ))}
      </div>
    </Fold>
  );
}
