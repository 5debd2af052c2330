import { ActionDto, NamedDto, SearchQueryDto } from '#platform/http/common.dto';
import { CalendarDay, Id, QueryId } from '#platform/http/input.decorators';
import { ExportOf } from '#platform/tables/export-options.dto';

export class HeadTermDto {
  @CalendarDay('Primer día') startsOn!: string;
  /** The last day in office. It is null while no end is known. */
  @CalendarDay('Último día', { nullable: true }) endsOn: string | null = null;
}

export class NewHeadDto extends HeadTermDto {
  @Id('Centro') centerId!: number;
  /** An active account whose address is proved. */
  @Id('Persona') userId!: number;
}

export class HeadQueryDto extends SearchQueryDto {
  @QueryId('Centro') centerId?: number;
}

export class HeadExportDto extends ExportOf(HeadQueryDto) {}

export class HeadDto extends HeadTermDto {
  id!: number;
  center!: NamedDto;
  centerCode!: string;
  person!: NamedDto;
  email!: string;
  inOffice!: boolean;
  /** Nobody changes their own term. */
  edit!: ActionDto;
  /** To send as `seen` when changing or deleting it. */
  stamp!: string;
}

export class HeadPageDto {
  items!: HeadDto[];
  total!: number;
}
