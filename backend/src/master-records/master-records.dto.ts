import { ApiProperty } from '@nestjs/swagger';
import { NamedDto, SearchQueryDto } from '../platform/http/common.dto.js';
import { sortValues } from '../platform/database/queries.js';
import { Flag, OneOf, Text } from '../platform/http/input.decorators.js';

export class FamilyDto extends NamedDto {
  code!: string;
}

export class CenterDto extends NamedDto {
  code!: string;
  municipality!: string | null;
  island!: string | null;
  province!: string | null;
}

export class CenterQueryDto extends SearchQueryDto {
  @OneOf('Orden', sortValues(['name', 'code', 'municipality', 'island']), { optional: true })
  sort?: string;
}

export class CenterPageDto {
  items!: CenterDto[];
  total!: number;
}

export class HolidayDto {
  @ApiProperty({ format: 'date' })
  day!: string;
  name!: string;
}

export class CalendarDto extends NamedDto {
  /** The calendar whose holidays also apply. */
  parentId!: number | null;
  /** Its own, without its parent's. */
  holidays!: HolidayDto[];
}

export class ImportOptionsDto {
  @Flag('Simulación', { optional: true })
  dryRun?: boolean;

  @Flag('Omitir filas con errores', { optional: true })
  skipErrors?: boolean;

  @Text('Columnas', { max: 10_000, optional: true, blank: true })
  mapping?: string;
}

export class ImportErrorDto {
  /** As a spreadsheet numbers it. Zero for the file as a whole. */
  row!: number;
  message!: string;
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
  /** Whether anything was written. If not, the counts say what the valid rows would do. */
  applied!: boolean;
  created!: number;
  updated!: number;
  unchanged!: number;
  /** The first 1,000. */
  errors!: ImportErrorDto[];
  errorCount!: number;
  headers!: string[];
  columns!: ImportColumnDto[];
}
