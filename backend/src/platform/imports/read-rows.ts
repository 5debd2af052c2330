import {
  DEFAULT_MAX_CHARACTERS,
  type ColumnSpec,
  type MappedRow,
} from '#platform/tables/column-mapping';
import { characterCount, formatNumber } from '#platform/text/spanish';
import { inTurns } from '#platform/workers/in-turns';
import type { ImportErrorDto } from './import.dto.js';

/** What a failed formula leaves in a cell, such as #N/D or #¡REF!, and what a narrow column shows. */
const FORMULA_ERROR = /^#(N\/[AD]|[¡¿]?[A-Z/0]+[!?]|#{2,})$/;
/** A lost letter, or UTF-8 that was read as Windows-1252 («AÃ±aza»), as when a file mixes the two. */
const GARBLED = /\ufffd|Ã[¡-¿‘“šœ‰]/;

/** What a reader returns for a row that it cannot take. */
export class RowFault {
  constructor(readonly message: string) {}
}

/** What a reader returns for a row that is sound, but is not one to import. */
export class LeftOut {
  constructor(readonly reason: string) {}
}

export interface RowReader<Field extends string, Item> {
  columns: readonly ColumnSpec<Field>[];
  read: (values: MappedRow<Field>['values']) => Item | RowFault | LeftOut;
  /** What tells records apart, as the subject of a sentence: «El código 35000082». */
  identify: (item: Item) => string;
  /** With this, any repeat is an error, which it words given the earlier row. */
  repeats?: (earlier: number) => string;
}

export interface ReadRows<Item> {
  /** The rows by what identifies them, in the file's order. */
  items: Map<string, { row: number; item: Item }>;
  errors: ImportErrorDto[];
  leftOut: ImportErrorDto[];
}

/** The cells of some fields, for a reader that looks at a whole column first. */
export function* cellsOf<Field extends string>(
  rows: Iterable<MappedRow<Field>>,
  ...fields: Field[]
): Generator<string> {
  for (const { values } of rows) for (const field of fields) yield values[field] ?? '';
}

/** An exact repeat counts once; one with other data is an error. */
export async function readRows<Field extends string, Item>(
  rows: Iterable<MappedRow<Field>>,
  { columns, read, identify, repeats }: RowReader<Field, Item>,
): Promise<ReadRows<Item>> {
  const items = new Map<string, { row: number; item: Item }>();
  const errors: ImportErrorDto[] = [];
  const leftOut: ImportErrorDto[] = [];
  for await (const mapped of inTurns(rows)) {
    const row = mapped.number;
    const item = mapped.leftOut
      ? new LeftOut(mapped.leftOut)
      : (faultOf(mapped, columns) ?? read(mapped.values));
    if (item instanceof LeftOut) leftOut.push({ row, message: item.reason });
    else if (item instanceof RowFault) errors.push({ row, message: item.message });
    else {
      const identity = identify(item);
      const earlier = items.get(identity);
      if (!earlier) items.set(identity, { row, item });
      else if (repeats) errors.push({ row, message: repeats(earlier.row) });
      else if (JSON.stringify(earlier.item) !== JSON.stringify(item)) {
        const message = `${identity} ya está en la fila ${earlier.row} con otros datos.`;
        errors.push({ row, message });
      }
    }
  }
  return { items, errors, leftOut };
}

function faultOf<Field extends string>(
  { fault, values }: MappedRow<Field>,
  columns: readonly ColumnSpec<Field>[],
): RowFault | undefined {
  if (fault) return new RowFault(fault);
  for (const { field, label, max = DEFAULT_MAX_CHARACTERS } of columns) {
    const value = values[field] ?? '';
    if (value.length > max && characterCount(value) > max) {
      return new RowFault(`«${label}» supera los ${formatNumber(max)} caracteres.`);
    }
    if (FORMULA_ERROR.test(value)) {
      return new RowFault(`«${label}» tiene un error de la hoja de cálculo: ${value}`);
    }
    if (GARBLED.test(value)) {
      return new RowFault(
        `«${label}» tiene letras ilegibles (${value}): corrígelas y guarda el archivo en UTF-8.`,
      );
    }
  }
  return undefined;
}
