import { ApiProperty } from '@nestjs/swagger';
import { ColumnDto, FieldOptionDto } from '#convocatorias/forms/form.dto';
import type { Cell } from '#model/proyectos/content';
import { isKey, ListOf, Objects } from '#platform/http/collection.decorators';
import { Flag, OneOf, Text } from '#platform/http/input.decorators';
import { ANSWER_SCHEMA } from '#proyectos/content/content-changes.dto';

export const PASTED_LISTS = ['budget', 'team', 'table'] as const;
export type PastedList = (typeof PASTED_LISTS)[number];

export const MOST_PASTED_COLUMNS = 40;

/** In a mapping, a column of figures that may change the amounts. Its user has to say what it is. */
export const UNDECIDED = '?';

export class PasteDto {
  @OneOf('Destino', PASTED_LISTS, { enumName: 'PastedList' }) list!: PastedList;

  /** As a spreadsheet copies it: a line for each row, with tabs between its cells. */
  @Text('Filas', { max: 500_000, verbatim: true }) text!: string;

  /** A table's columns. */
  @Objects('Columnas', ColumnDto, { max: 20, optional: true }) columns?: ColumnDto[];

  /** The form's team roles, if it has any. */
  @Objects('Funciones', FieldOptionDto, { max: 20, optional: true }) roles?: FieldOptionDto[];

  /** For each pasted column, the id of the column that it goes to, or empty. Left out, it is guessed. */
  @ListOf('Destinos', { type: String }, (id) => id === '' || id === UNDECIDED || isKey(id), {
    max: MOST_PASTED_COLUMNS,
    optional: true,
  })
  mapping?: string[];

  /** Whether the first row names the columns. Left out, it is guessed. */
  @Flag('Encabezados', { optional: true }) hasHeader?: boolean;
}

export class PastedRowDto {
  /** Its cells as they were pasted. */
  texts!: string[];
  /** Beside each, why it cannot be read, or empty. */
  errors!: string[];
  /** What was read, by column id. Amounts are cents, and options, centres and families are ids. */
  @ApiProperty({ type: Object, additionalProperties: ANSWER_SCHEMA }) values!: Record<string, Cell>;
  /** It is a sheet's own total, and not one more row. */
  isTotal!: boolean;
}

export class PastedRowsDto {
  /** The columns that a pasted one can go to. */
  columns!: FieldOptionDto[];
  /** `?` marks a column of figures whose meaning cannot be guessed. */
  mapping!: string[];
  /** Empty if the first row is data. */
  header!: string[];
  rows!: PastedRowDto[];
}
