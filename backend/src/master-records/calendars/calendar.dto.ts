import { ApiProperty, OmitType } from '@nestjs/swagger';
import { Line, RecordInputDto } from '#master-records/record.dto';
import { NamedDto } from '#platform/http/common.dto';
import { CalendarDay, Id, QueryId, QueryInteger, Text } from '#platform/http/input.decorators';
import { ImportOptionsDto } from '#platform/imports/import.dto';
import { ExportOptionsDto } from '#platform/tables/export-options.dto';

export class HolidayDto {
  id!: number;
  @ApiProperty({ format: 'date' })
  day!: string;
  name!: string;
}

export class ManagedHolidayDto extends HolidayDto {
  /** To send as `seen` when changing or deleting it. */
  stamp!: string;
}

export class CalendarDto extends NamedDto {
  /** The calendar whose holidays also apply. */
  parentId!: number | null;
  /** The calendar's own holidays, without its parent's. */
  holidays!: HolidayDto[];
  /** The years in which its region has holidays. In any other, a deadline is provisional. */
  loadedYears!: number[];
}

export class ManagedCalendarDto extends OmitType(CalendarDto, ['holidays']) {
  /** The calendar's own holidays, without its parent's. */
  holidays!: ManagedHolidayDto[];
  isActive!: boolean;
  /** A call or another calendar depends on it, so it cannot be deleted. */
  inUse!: boolean;
  /** To send as `seen` when changing or deleting it. */
  stamp!: string;
  /** The calendars that it extends, from its parent up to its region. */
  ancestorIds!: number[];
}

export class CalendarInputDto extends RecordInputDto {
  @Line('Nombre')
  name!: string;

  @Id('Depende de', { optional: true, nullable: true })
  parentId?: number | null;
}

export class HolidayInputDto {
  @CalendarDay('Fecha')
  day!: string;

  @Line('Nombre')
  name!: string;
}

export class HolidayImportOptionsDto extends ImportOptionsDto {
  @QueryId('Calendario')
  calendarId?: number;

  @Text('Plazos revisados', { max: 40, optional: true })
  seenTerms?: string;
}

export class HolidayExportDto extends ExportOptionsDto {
  /** Only its own days and those of the calendars that it extends. */
  @QueryId('Calendario') calendarId?: number;

  @QueryInteger('Año', { min: 2000, max: 2199 }) year?: number;
}
