import type { AuditAction } from '#model/audit/audit-actions';
import { RowFault, type RowReader } from '#platform/imports/read-rows';
import { yesOrNo } from '#platform/imports/typed-values';
import type { ExportColumn } from '#platform/tables/column-choice';
import type { ColumnSpec } from '#platform/tables/column-mapping';
import type { MasterRecord, RecordType } from './record-types.js';

export type CodedRecord = MasterRecord & { code: string };

export type FieldOf<Stored> = Exclude<keyof Stored, 'id'> & string;

/** A field whose column the file lacks is absent, and keeps its stored value. */
export type RowOf<Stored> = Partial<Omit<Stored, 'id'>>;

/** A kind of record as a table, to import and to export. */
export interface RecordTable<
  Stored extends MasterRecord,
  Extra extends string = never,
> extends RowReader<FieldOf<Stored> | Extra, RowOf<Stored>> {
  type: RecordType<Stored>;
  importAction: AuditAction;
  /** The name of the exported file. */
  name: string;
  /** The fields by which a row is matched with a record. */
  key: FieldOf<Stored>[];
  newRecords?: {
    /** What a record shares with one that may be the same under another code. */
    likeness: (row: RowOf<Stored>) => string;
    /** What is wrong with adding the record, given the code of the stored one that is like it. */
    refuse: (row: RowOf<Stored>, alike: string | undefined) => RowFault | undefined;
  };
  /** The columns that only help to read another, and are not exported. */
  onlyRead?: Extra[];
  /** Words for the values that are not stored as people read them. */
  labels?: Partial<Record<FieldOf<Stored>, Record<string, string>>>;
}

export const ACTIVE_COLUMN: ColumnSpec<'isActive'> = {
  field: 'isActive',
  label: 'Activo',
  required: false,
  synonyms: ['activo', 'activa', 'actiu', 'aktiboa', 'active'],
};

/** An empty cell leaves the record as it is. */
export function withActive<Row extends object>(
  row: Row,
  typed: string | undefined,
): (Row & { isActive?: boolean }) | RowFault {
  const isActive = yesOrNo(ACTIVE_COLUMN.label, typed);
  if (isActive instanceof RowFault) return isActive;
  return isActive === undefined ? row : { ...row, isActive };
}

/** The same columns that the import reads, under their labels. */
export function exportColumns<Stored extends MasterRecord, Extra extends string>({
  columns,
  labels,
  onlyRead = [],
}: RecordTable<Stored, Extra>): ExportColumn<Stored>[] {
  const stored = columns.filter(
    (column): column is ColumnSpec<FieldOf<Stored>> =>
      !onlyRead.some((field) => field === column.field),
  );
  return stored.map(({ field, label, required }) => ({
    key: field,
    header: label,
    width: required && field !== 'code' ? 48 : 20,
    value: (record: Stored) => {
      const value = record[field] as string | boolean | null;
      if (typeof value === 'boolean') return value ? 'Sí' : 'No';
      return value && (labels?.[field]?.[value] ?? value);
    },
  }));
}
