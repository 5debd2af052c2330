import { invalidFields } from '../http/api-error.js';
import { isRecord } from '../http/collection.decorators.js';
import { folded } from '../text/spanish.js';
import { readTable, type Table } from './read-table.js';

export interface ColumnSpec<Field extends string> {
  field: Field;
  label: string;
  required: boolean;
  /** Usual headers, the likeliest first. */
  synonyms: readonly string[];
  /** Usual headers for a value that is split over two columns. They come before `synonyms`. */
  halves?: readonly (readonly [string, string])[];
  /** In characters; 200 unless given. */
  max?: number;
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

export interface MappedTable<Field extends string> extends Pick<
  Table,
  'sheet' | 'sheets' | 'doubt'
> {
  headers: string[];
  mapping: Mapping<Field>;
  /** Required fields that no column feeds. */
  missing: ColumnSpec<Field>[];
  rows: MappedRow<Field>[];
}

/** The same for any case, accents, spaces or punctuation. */
export function looseKey(text: string): string {
  return folded(text.normalize('NFKC')).replace(/[^\p{L}\p{N}]/gu, '');
}

/** Reads a table into fields. `mapping` is JSON, and overrides the guess field by field. */
export async function readMappedTable<Field extends string>(
  bytes: Buffer,
  specs: readonly ColumnSpec<Field>[],
  choice: { mapping?: string; sheet?: string } = {},
): Promise<MappedTable<Field>> {
  const chosen = parseMapping(choice.mapping, specs);
  const known = new Set(
    specs
      .flatMap((spec) => [...guessesOf(spec).flat(), ...(chosen[spec.field] ?? [])])
      .map(looseKey),
  );
  const {
    headers: typed,
    rows,
    ...origin
  } = await readTable(bytes, (cell) => known.has(looseKey(cell)), choice.sheet);
  const headers = numberRepeats(typed);
  const keys = headers.map(looseKey);
  const indexOf = (name: string): number =>
    name && headers.includes(name) ? headers.indexOf(name) : keys.indexOf(looseKey(name) || '?');

  const columns = specs.flatMap((spec) => {
    const guess = guessesOf(spec).find((names) => names.every((name) => indexOf(name) >= 0));
    const indexes = [...new Set(chosen[spec.field] ?? guess)].map((name) => {
      const index = indexOf(name);
      if (index < 0) throw invalidFields({ mapping: `El archivo no tiene la columna «${name}».` });
      return index;
    });
    return indexes.length > 0 ? [{ field: spec.field, indexes }] : [];
  });
  const pick = <T>(read: (indexes: number[]) => T): Partial<Record<Field, T>> =>
    Object.fromEntries(columns.map(({ field, indexes }) => [field, read(indexes)])) as never;
  const cellsAt = (cells: string[], indexes: number[]): string[] =>
    indexes.map((index) => cells[index] ?? '').filter(Boolean);

  const mapping = pick((indexes) => cellsAt(headers, indexes));
  return {
    ...origin,
    headers: headers.filter(Boolean),
    mapping,
    missing: specs.filter(({ field, required }) => required && !mapping[field]),
    rows: rows.map(({ number, cells }) => ({
      number,
      values: pick((indexes) => cellsAt(cells, indexes).join(' ')),
      overflows: cells.slice(headers.length).some(Boolean),
    })),
  };
}

function guessesOf({ synonyms, halves = [] }: ColumnSpec<string>): (readonly string[])[] {
  return [...halves, ...synonyms.map((synonym) => [synonym])];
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
