import { parse } from 'csv-parse/sync';
import { rulesOf } from '#model/convocatorias/field-types';
import { invalidFields } from '#platform/http/api-error';
import { RowFault } from '#platform/imports/read-rows';
import { LIMITS } from '#platform/limits';
import { guessColumns, looseKey } from '#platform/tables/guess-columns';
import { folded, formatNumber } from '#platform/text/spanish';
import { cleanText } from '#platform/text/tidy';
import { cellReader, type Directory } from './cell-readers.js';
import type { ListShape, PastedColumn, ReadRow } from './list-shapes.js';
import {
  MOST_PASTED_COLUMNS,
  type PastedRowDto,
  type PastedRowsDto,
  type PasteDto,
  UNDECIDED,
} from './pasted-rows.dto.js';

/** A sheet may have a title or two above its header. */
const HEADER_ROWS = 4;
const SAMPLE_ROWS = 20;
const TOTAL = /^((sub)?total(es)?|sumas?|importe total|base imponible)\b/;

/** Splits what a spreadsheet copies. It quotes a cell that has a line end, and leaves other quotes as they are. */
export function cellsIn(text: string): string[][] {
  const options = {
    delimiter: '\t',
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    bom: true,
  };
  let records: string[][];
  try {
    records = parse(text, { ...options, relax_quotes: true });
  } catch {
    records = parse(text, { ...options, quote: false });
  }
  const rows = records
    .map((cells) => cells.map((cell) => cleanText(cell).trim()))
    .filter((cells) => cells.some(Boolean) && !cells[0]?.startsWith('```'));
  if (rows.length > LIMITS.budgetLines + HEADER_ROWS)
    throw invalidFields({
      text: `Has pegado ${formatNumber(rows.length)} filas: pega ${LIMITS.budgetLines} como mucho.`,
    });
  const width = Math.max(0, ...rows.map((cells) => cells.findLastIndex(Boolean) + 1));
  if (width > MOST_PASTED_COLUMNS)
    throw invalidFields({
      text: `Has pegado ${formatNumber(width)} columnas: copia solo las que hacen falta.`,
    });
  return rows.map((cells) => Array.from({ length: width }, (_cell, index) => cells[index] ?? ''));
}

/** Works out which pasted column goes where, and reads each cell as its column's type. */
export async function readPastedRows(
  shape: ListShape,
  paste: Pick<PasteDto, 'text' | 'mapping' | 'hasHeader'>,
  directory: Directory,
): Promise<PastedRowsDto> {
  const all = cellsIn(paste.text);
  if (all.length === 0) throw invalidFields({ text: 'No has pegado ninguna fila.' });
  if (shape.columns.length > 1 && isCsv(all))
    throw invalidFields({
      text: 'Esas filas no vienen en celdas: ábrelas en tu hoja de cálculo y cópialas desde allí.',
    });
  const headerRow =
    paste.hasHeader === undefined ? headerRowOf(shape, all) : Number(paste.hasHeader) - 1;
  const [header, cells] = [all[headerRow] ?? [], all.slice(headerRow + 1)];
  const data = cells.filter((row) => !isTotal(row));
  const mapping = paste.mapping
    ? (all[0] ?? []).map((_cell, index) => {
        const id = paste.mapping?.[index] ?? '';
        if (id === UNDECIDED) return id;
        return shape.columns.some((one) => one.id === id) && paste.mapping?.indexOf(id) === index
          ? id
          : '';
      })
    : withDoubts(
        shape,
        await guessedMapping(shape, header, data.slice(0, SAMPLE_ROWS), directory),
        data,
      );
  return {
    columns: shape.columns.map(({ id, label }) => ({ id, label })),
    ...{ mapping, header },
    rows: await rowsOf(shape, mapping, cells, directory),
  };
}

/** Lines of a CSV that were copied from a text editor have the same commas or semicolons in each. */
function isCsv(rows: readonly string[][]): boolean {
  const countsOf = (sign: string): number[] =>
    rows.map(([text = '']) => text.split(sign).length - 1);
  const isEven = ([first = 0, ...others]: number[]): boolean =>
    first > 1 && others.length > 0 && others.every((count) => count === first);
  return rows[0]?.length === 1 && [';', ','].map(countsOf).some(isEven);
}

const isFigure = (cell: string): boolean => /^[-−\d\s.,/€%]+$/.test(cell);

/** A total has its word and figures, and leaves some cell empty. «Total Station, 2, 900 €» is an expense. */
function isTotal(row: readonly string[]): boolean {
  const filled = row.filter(Boolean);
  const [first = '', ...others] = filled;
  return (
    TOTAL.test(folded(first)) &&
    others.length > 0 &&
    others.every(isFigure) &&
    (others.length === 1 || filled.length < row.length)
  );
}

/** Whether a column counts its rows: 1, 2, 3. */
const isNumbering = (rows: readonly string[][], index: number): boolean =>
  index === 0 &&
  rows.length > 1 &&
  rows.every(([first], row) => parseInt(first ?? '') === row + 1 && /^\d+\.?$/.test(first ?? ''));

/** Figures that would go unused, or units that may only number the rows, must not change an amount unnoticed. */
function withDoubts(
  { figuresNeeded }: ListShape,
  mapping: string[],
  rows: readonly string[][],
): string[] {
  if (!figuresNeeded) return mapping;
  // With the sheet's own amounts to compare with, a wrong guess shows as a sum that does not add up.
  if (mapping.includes('amount')) return mapping;
  const lacksOne = figuresNeeded.some((id) => !mapping.includes(id));
  return mapping.map((id, index) => {
    const cells = rows.flatMap((row) => row[index] || []);
    const isDoubtful = id
      ? isNumbering(rows, index)
      : lacksOne && cells.length > 0 && cells.every(isFigure);
    return isDoubtful ? UNDECIDED : id;
  });
}

function byHeaders({ columns }: ListShape, header: readonly string[]): string[] {
  const specs = columns.map(({ id, label, synonyms = [] }) => ({
    ...{ field: id, label, required: false, qualifiers: ['eur', 'euros'] },
    synonyms: [label, ...synonyms].filter(looseKey),
  }));
  const guesses = [...guessColumns(specs, header, () => [])];
  return header.map((_cell, index) => guesses.find(([, at]) => at.includes(index))?.[0] ?? '');
}

function headerRowOf(shape: ListShape, rows: readonly string[][]): number {
  const first = rows.findIndex((row) => row.filter(Boolean).length > 1);
  const index = first < 0 || first >= HEADER_ROWS ? 0 : first;
  const filled = rows[index]?.filter(Boolean) ?? [];
  const named = byHeaders(shape, filled).filter(Boolean).length;
  const hasData = filled.some((cell) => isFigure(cell) || cell.includes('@'));
  return !hasData && named > 0 && 3 * named >= filled.length ? index : -1;
}

/** A column that no header names is told by what it holds: dates go to the date columns, in order, and so on. */
async function guessedMapping(
  shape: ListShape,
  header: readonly string[],
  rows: readonly string[][],
  directory: Directory,
): Promise<string[]> {
  const width = Math.max(header.length, rows[0]?.length ?? 0);
  const mapping = header.length > 0 ? byHeaders(shape, header) : Array<string>(width).fill('');
  // In a budget or a team, a header that is not one of the usual ones is about something else.
  if (header.length > 0 && shape.settle) return mapping;
  if (header.length === 0 && !shape.settle && width === shape.columns.length) {
    const inOrder = shape.columns.map(({ id }) => id);
    if (await suits(shape, inOrder, rows, directory)) return inOrder;
  }

  const kindOf = (one: PastedColumn): string => {
    const rules = rulesOf(one);
    return rules.isProse ? 'text' : rules.isFigure ? 'figure' : one.options ? one.id : one.type;
  };
  const free = shape.columns.filter(({ id }) => !mapping.includes(id));
  const kinds = new Map<string, number[]>();
  for (const [index, taken] of mapping.entries()) {
    const cells = rows.flatMap((row) => row[index] || []);
    if (taken || cells.length === 0) continue;
    let kind = 'text';
    for (const one of free.filter((candidate) => kindOf(candidate) !== 'text')) {
      const read = await cellReader(one, cells, directory);
      if (2 * cells.filter((cell) => !(read(cell) instanceof RowFault)).length < cells.length)
        continue;
      // A centre's code is a figure too, and a figure may be a day's number.
      if (
        kind === 'text' ||
        (kindOf(one) === 'figure' && !cells.some((cell) => cell.includes('/')))
      )
        kind = kindOf(one);
    }
    kinds.set(kind, [...(kinds.get(kind) ?? []), index]);
  }

  for (const [kind, indexes] of kinds) {
    const alike = free.filter((one) => kindOf(one) === kind);
    // With too few pasted columns, the required ones are served first.
    const served = alike
      .toSorted((a, b) => Number(b.required) - Number(a.required))
      .slice(0, indexes.length);
    const orders =
      (kind === 'figure' &&
        shape.figureOrders?.filter(({ length }) => length === indexes.length)) ||
      [];
    const placed = (ids: readonly string[]): string[] =>
      mapping.map((id, index) => ids[indexes.indexOf(index)] ?? id);
    let best = orders[0] ?? alike.filter((one) => served.includes(one)).map(({ id }) => id);
    for (const order of orders.toReversed())
      if (await suits(shape, placed(order), rows, directory)) best = order;
    Object.assign(mapping, placed(best));
  }
  return mapping;
}

/** Whether most rows can be read in this way. */
async function suits(
  shape: ListShape,
  mapping: string[],
  rows: readonly string[][],
  directory: Directory,
): Promise<boolean> {
  const read = await rowsOf(shape, mapping, rows, directory);
  return 2 * read.filter(({ errors }) => !errors.some(Boolean)).length >= rows.length;
}

async function rowsOf(
  { columns, settle }: ListShape,
  mapping: readonly string[],
  rows: readonly string[][],
  directory: Directory,
): Promise<PastedRowDto[]> {
  const readers = await Promise.all(
    mapping.map(async (id, index) => {
      const field = columns.find((one) => one.id === id);
      return (
        field &&
        cellReader(
          field,
          rows.flatMap((row) => row[index] || []),
          directory,
        )
      );
    }),
  );
  return rows.map((texts) => {
    const row: ReadRow = { typed: {}, values: {}, errors: {} };
    mapping.forEach((id, index) => {
      const typed = texts[index];
      const value = typed ? readers[index]?.(typed) : undefined;
      if (!typed || value === undefined) return;
      row.typed[id] = typed;
      if (value instanceof RowFault) row.errors[id] = value.message;
      else row.values[id] = value;
    });
    settle?.(row);
    return {
      texts,
      values: row.values,
      errors: mapping.map((id) => row.errors[id] ?? ''),
      isTotal: isTotal(texts),
    };
  });
}
