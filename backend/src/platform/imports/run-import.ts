import type { EntityManager } from 'typeorm';
import { invalidFields, type FieldErrors } from '#platform/http/api-error';
import type { ColumnSpec, MappedRow, MappedTable, Mapping } from '#platform/tables/column-mapping';
import { formatNumber } from '#platform/text/spanish';
import { inWorker, type HeavyWork } from '#platform/workers/pool';
import type { ImportErrorDto, ImportResultDto } from './import.dto.js';
import { unpackTable, type PackedTable } from './packed-table.js';
import type readImport from './read-import.worker.js';
import type { ImportFile } from './read-import.worker.js';
import type { ImportRequest } from './receive-import.js';
import { LISTED_ROWS, type Tally } from './tally.js';

const LISTED_ERRORS = 1000;
const SAMPLE_CHARACTERS = 80;

export const IMPORT_WORK: Omit<HeavyWork<{ bytes: Uint8Array }>, 'file'> = {
  tooHeavy: 'El archivo es demasiado pesado: quítale las columnas y hojas que sobren, o divídelo.',
  size: ({ bytes }) => bytes.length,
};

const readAside = inWorker<typeof readImport>({
  ...IMPORT_WORK,
  file: new URL('./read-import.worker.js', import.meta.url),
});

export interface ImportPlan {
  tally: Tally;
  errors: ImportErrorDto[];
  leftOut: ImportErrorDto[];
  /** Writes the changes, and an audit entry with this note and these details. */
  apply: (entry: { note: string; details: object }) => Promise<void>;
}

export interface Importer<Field extends string> {
  columns: readonly ColumnSpec<Field>[];
  /** An import that also takes other formats, such as ICS, reads the file itself, in a worker. */
  read?: (file: ImportFile) => Promise<PackedTable>;
  /** Takes its lock and compares the rows with what is stored. It writes nothing. */
  plan: (
    tx: EntityManager,
    rows: Iterable<MappedRow<Field>>,
    mapping: Mapping<Field>,
  ) => Promise<ImportPlan>;
}

/** All or nothing, unless told to skip the rows with errors. A dry run makes the same plan. */
export async function runImport<Field extends string>(
  db: EntityManager,
  { columns, read = readAside, plan }: Importer<Field>,
  { file, options }: ImportRequest,
): Promise<ImportResultDto> {
  const choice = { mapping: options.mapping, sheet: options.sheet };
  const table = unpackTable<Field>(await read({ bytes: file, columns, choice }));
  const questions = questionsOf(table, columns);
  const result = {
    ...{ applied: false, created: 0, updated: 0, unchanged: 0, changes: [] },
    ...{ leftOut: [], leftOutCount: 0 },
    ...describe(table, columns),
  };
  if (questions.length > 0) {
    // A dry run still answers, so that the user can choose among the file's sheets and headers.
    if (!options.dryRun) throw invalidFields(byOption(questions));
    const errors = questions.map(({ message }) => ({ row: 0, message }));
    return { ...result, errors, errorCount: errors.length };
  }

  return db.transaction(async (tx) => {
    const { tally, errors, leftOut, apply } = await plan(tx, table.rows, table.mapping);
    const { changes, ...counts } = tally;
    const applied = !options.dryRun && errors.every(({ row }) => row > 0 && options.skipErrors);
    if (applied && changes.length > 0) {
      await apply({
        note: `Altas: ${formatNumber(counts.created)}. Cambios: ${formatNumber(counts.updated)}.`,
        details: { ...counts, skipped: errors.length },
      });
    }
    return {
      ...result,
      ...counts,
      applied,
      changes,
      errors: errors.slice(0, LISTED_ERRORS),
      errorCount: errors.length,
      leftOut: leftOut.slice(0, LISTED_ROWS),
      leftOutCount: leftOut.length,
    };
  });
}

/** What only the user can settle, and the option that settles it. */
interface Question {
  option: 'sheet' | 'mapping';
  message: string;
}

function questionsOf(
  { doubt, mapping }: MappedTable<string>,
  columns: readonly ColumnSpec<string>[],
): Question[] {
  if (doubt) return [{ option: 'sheet', message: doubt }];
  const missing = columns.filter(
    ({ field, required, unless = [] }) =>
      required && ![field, ...unless].some((any) => mapping[any]),
  );
  return missing.map(({ label }) => ({
    option: 'mapping',
    message: `No se sabe qué columna tiene «${label}»: elígela.`,
  }));
}

function byOption(questions: Question[]): FieldErrors {
  const fields: FieldErrors = {};
  for (const { option, message } of questions)
    fields[option] = `${fields[option] ?? ''} ${message}`.trim();
  return fields;
}

function describe<Field extends string>(
  { headers, mapping, rows, sheet, sheets, doubt }: MappedTable<Field>,
  columns: readonly ColumnSpec<Field>[],
): Pick<ImportResultDto, 'headers' | 'columns' | 'sheet' | 'sheets'> {
  const [first, second, third] = rows;
  return {
    headers,
    sheet: doubt ? null : sheet,
    sheets,
    columns: columns.map(({ field, label, required, unless = [] }) => ({
      field,
      label,
      required: required && !unless.some((other) => mapping[other]),
      headers: mapping[field] ?? [],
      samples: [first, second, third].flatMap(
        (row) => row?.values[field]?.slice(0, SAMPLE_CHARACTERS) || [],
      ),
    })),
  };
}
