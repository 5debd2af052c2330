import { Flag, Text } from '#platform/http/input.decorators';

export class ImportOptionsDto {
  @Flag('Simulación', { optional: true })
  dryRun?: boolean;

  @Flag('Omitir filas con errores', { optional: true })
  skipErrors?: boolean;

  @Text('Columnas', { max: 10_000, optional: true, blank: true })
  mapping?: string;

  @Text('Hoja', { max: 200, optional: true, blank: true })
  sheet?: string;
}

export class ImportErrorDto {
  /** The row as a spreadsheet numbers it. Zero means the whole file, and cannot be skipped. */
  row!: number;
  message!: string;
}

export class ImportChangeDto {
  row!: number;
  isNew!: boolean;
  /** The record as it was understood. */
  summary!: string;
}

export class ImportColumnDto {
  field!: string;
  label!: string;
  required!: boolean;
  /** The file's headers that feed it. */
  headers!: string[];
  /** What the first rows give. */
  samples!: string[];
}

export class ImportResultDto {
  /** Whether it was carried out. If not, the counts say what the valid rows would do. */
  applied!: boolean;
  created!: number;
  updated!: number;
  unchanged!: number;
  /** The first 100. */
  changes!: ImportChangeDto[];
  /** The first 1,000. */
  errors!: ImportErrorDto[];
  errorCount!: number;
  /** The first 100 rows that the file itself rules out, such as a suspended account or a working day. */
  leftOut!: ImportErrorDto[];
  leftOutCount!: number;
  headers!: string[];
  columns!: ImportColumnDto[];
  /** The sheet that was read, of a workbook. */
  sheet!: string | null;
  sheets!: string[];
}
