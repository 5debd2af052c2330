import { invalidFields } from '#platform/http/api-error';
import { isRecord } from '#platform/http/collection.decorators';
import {
  guessColumns,
  headerKey,
  headerRanker,
  looseKey,
  type ColumnSpec,
} from './guess-columns.js';
import { readTable, type Table } from './read-table.js';

export { looseKey, type ColumnSpec } from './guess-columns.js';

export const DEFAULT_MAX_CHARACTERS = 200;
/** How many rows are looked at to tell what a column holds. */
const SAMPLE_ROWS = 1000;
/** Staff exports carry passwords. Such a column is not offered, so nothing can show or store it. */
const SECRET_HEADER = /passw|contrasen|contrasinal|pasahitz|^(pwd|pass|clau|clavedeacceso)$/;
const OVERFLOW = 'Tiene más celdas que encabezados: revisa los separadores y las comillas.';

/** The headers that feed each field. Several are joined with a space. */
export type Mapping<Field extends string> = Partial<Record<Field, string[]>>;

export interface MappedRow<Field extends string> {
  number: number;
  /** A field with no column is absent; one with an empty cell is empty. */
  values: Partial<Record<Field, string>>;
  /** Why the row cannot be read. It then has no values. */
  fault?: string;
  /** Why the file itself says that the row is not to be imported. */
  leftOut?: string;
}

export interface MappedTable<Field extends string> extends Pick<
  Table,
  'sheet' | 'sheets' | 'doubt'
> {
  headers: string[];
  mapping: Mapping<Field>;
  /** Made anew each time that they are gone through, so that 100,000 are never in memory at once. */
  rows: Iterable<MappedRow<Field>>;
}

export interface TableChoice {
  /** JSON, which overrides the guess field by field. */
  mapping?: string;
  sheet?: string;
}

/** Reads a table into fields. */
export async function readMappedTable<Field extends string>(
  bytes: Buffer,
  specs: readonly ColumnSpec<Field>[],
  choice: TableChoice = {},
): Promise<MappedTable<Field>> {
  const chosen = parseMapping(choice.mapping, specs);
  const {
    headers: typed,
    rows,
    ...origin
  } = await readTable(bytes, knownHeaders(specs, chosen), choice.sheet);
  const offered = typed.map((header) => (SECRET_HEADER.test(headerKey(header)) ? '' : header));
  const headers = numberRepeats(offered);
  const guesses = guessColumns(specs, offered, (index) =>
    rows.slice(0, SAMPLE_ROWS).flatMap(({ cells }) => cells[index] || []),
  );

  const keys = headers.map(looseKey);
  const indexOf = (name: string): number => {
    const index =
      name && headers.includes(name) ? headers.indexOf(name) : keys.indexOf(looseKey(name) || '?');
    if (index < 0) throw invalidFields({ mapping: `El archivo no tiene la columna «${name}».` });
    return index;
  };
  const columns = specs.flatMap(({ field, max = DEFAULT_MAX_CHARACTERS }) => {
    const indexes = [...new Set(chosen[field]?.map(indexOf) ?? guesses.get(field))];
    // A value is cut where it is sure to be refused as too long, even if it is all emoji.
    return indexes.length > 0 ? [{ field, indexes, end: 2 * max + 2 }] : [];
  });
  const cellsAt = (cells: string[], indexes: number[]): string[] =>
    indexes.map((index) => cells[index] ?? '').filter(Boolean);

  const mapping: Mapping<Field> = {};
  for (const { field, indexes } of columns) mapping[field] = cellsAt(headers, indexes);
  function* mappedRows(): Generator<MappedRow<Field>> {
    for (const { number, cells } of rows) {
      const values: MappedRow<Field>['values'] = {};
      if (cells.slice(headers.length).some(Boolean)) {
        yield { number, values, fault: OVERFLOW };
        continue;
      }
      for (const { field, indexes, end } of columns)
        values[field] = cellsAt(cells, indexes).join(' ').slice(0, end);
      yield { number, values };
    }
  }
  const named = headers.filter(Boolean);
  return { ...origin, headers: named, mapping, rows: { [Symbol.iterator]: mappedRows } };
}

function knownHeaders(
  specs: readonly ColumnSpec<string>[],
  chosen: Mapping<string>,
): (cell: string) => boolean {
  const named = specs.flatMap(({ field, halves = [] }) => [
    ...halves.flat(),
    ...(chosen[field] ?? []),
  ]);
  const keys = new Set(named.map(headerKey));
  const rankers = specs.map(headerRanker);
  return (cell) => keys.has(headerKey(cell)) || rankers.some((rank) => rank(cell) !== undefined);
}

/** «Nombre», «Nombre (2)»: so that the user can choose either. */
function numberRepeats(headers: readonly string[]): string[] {
  const seen = new Map<string, number>();
  return headers.map((header) => {
    const count = (seen.get(header) ?? 0) + 1;
    seen.set(header, count);
    return header && count > 1 ? `${header} (${count})` : header;
  });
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
