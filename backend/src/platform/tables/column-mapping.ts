import { invalidFields } from '../http/api-error.js';
import { isRecord } from '../http/collection.decorators.js';
import { folded } from '../text/spanish.js';
import { readTable } from './read-table.js';

export interface ColumnSpec<Field extends string> {
  field: Field;
  label: string;
  required: boolean;
  /** Usual headers, the likeliest first. */
  synonyms: readonly string[];
}

/** The headers that feed each field. Several are joined with a space. */
export type Mapping<Field extends string> = Partial<Record<Field, string[]>>;

export interface MappedRow<Field extends string> {
  number: number;
  /** A field with no column is absent; one with an empty cell is empty. */
  values: Partial<Record<Field, string>>;
  /** The row has more cells than the header, so its columns cannot be trusted. */
  overflows: boolean;
}

export interface MappedTable<Field extends string> {
  headers: string[];
  mapping: Mapping<Field>;
  /** Required fields that no column feeds. */
  missing: ColumnSpec<Field>[];
  rows: MappedRow<Field>[];
}

const keyOf = (header: string): string => folded(header).replace(/[^a-z0-9]/g, '');

/** Reads a table into fields. `mappingJson` overrides the guess, field by field. */
export function readMappedTable<Field extends string>(
  bytes: Buffer,
  specs: readonly ColumnSpec<Field>[],
  mappingJson: string | undefined,
): MappedTable<Field> {
  const chosen = parseMapping(mappingJson, specs);
  const known = new Set(
    specs.flatMap(({ field, synonyms }) => [...synonyms, ...(chosen[field] ?? [])]).map(keyOf),
  );
  const { headers, rows } = readTable(bytes, (cell) => known.has(keyOf(cell)));
  const keys = headers.map(keyOf);

  const columns = specs.flatMap(({ field, synonyms }) => {
    const guess = synonyms.filter((synonym) => keys.includes(keyOf(synonym))).slice(0, 1);
    const indexes = (chosen[field] ?? guess).map((name) => {
      const index = keys.indexOf(keyOf(name));
      if (index < 0) throw invalidFields({ mapping: `El archivo no tiene la columna «${name}».` });
      return index;
    });
    return indexes.length > 0 ? [{ field, indexes }] : [];
  });
  const pick = <T>(read: (indexes: number[]) => T): Partial<Record<Field, T>> =>
    Object.fromEntries(columns.map(({ field, indexes }) => [field, read(indexes)])) as never;
  const cellsAt = (cells: string[], indexes: number[]): string[] =>
    indexes.map((index) => cells[index] ?? '').filter(Boolean);

  const mapping = pick((indexes) => cellsAt(headers, indexes));
  return {
    headers: [...new Set(headers.filter(Boolean))],
    mapping,
    missing: specs.filter(({ field, required }) => required && !mapping[field]),
    rows: rows.map(({ number, cells }) => ({
      number,
      values: pick((indexes) => cellsAt(cells, indexes).join(' ')),
      overflows: cells.slice(headers.length).some(Boolean),
    })),
  };
}

function parseMapping<Field extends string>(
  json: string | undefined,
  specs: readonly ColumnSpec<Field>[],
): Mapping<Field> {
  const fields = specs.map(({ field }) => field);
  const malformed = invalidFields({
    mapping: `La asignación de columnas debe ser un objeto JSON con los campos ${fields.join(', ')}.`,
  });
  let parsed: unknown;
  try {
    parsed = JSON.parse(json || '{}');
  } catch {
    throw malformed;
  }
  if (!isRecord(parsed)) throw malformed;
  const mapping: Mapping<Field> = {};
  for (const [key, value] of Object.entries(parsed)) {
    const field = fields.find((candidate) => candidate === key);
    const names: unknown[] = Array.isArray(value) ? value : [value];
    if (!field || !names.every((name) => typeof name === 'string')) throw malformed;
    mapping[field] = names;
  }
  return mapping;
}
