import { ApiProperty } from '@nestjs/swagger';
import { CalendarDay, QueryInteger, Text } from '#platform/http/input.decorators';
import { ImportResultDto } from '#platform/imports/import.dto';
import { LIMITS } from '#platform/limits';

export class TermMoveDto {
  projectId!: number;
  projectTitle!: string;
  /** What the term is for, as in «subsanar». */
  act!: string;
  /** Its last day now. */
  @ApiProperty({ format: 'date' })
  from!: string;
  @ApiProperty({ format: 'date' })
  to!: string;
}

export class TermMovesDto {
  /** The first 200. */
  moves!: TermMoveDto[];
  total!: number;
  /** To send as `seenTerms` with the change. It is `none` when no term moves. */
  stamp!: string;
}

export class SeenTermsDto {
  /** The `stamp` of the moves that the user saw. If the change would make others, the reply is 409. */
  @Text('Plazos revisados', { max: 40, optional: true })
  seenTerms?: string;
}

export class CalendarPreviewDto {
  @CalendarDay('Festivo nuevo', { optional: true }) addedDay?: string;

  @CalendarDay('Festivo que se quita', { optional: true }) removedDay?: string;

  /** The calendar that it would extend instead, or 0 for none. */
  @QueryInteger('Depende de', { min: 0, max: LIMITS.id }) parentId?: number;
}

export class HolidayImportResultDto extends ImportResultDto {
  /** The running terms that the import moves, or would move. */
  terms!: TermMovesDto;
}

export class CalendarChangeDto {
  id!: number;
  madeAt!: Date;
  summary!: string;
  /** How many running terms it moved. */
  movedTerms!: number;
  undoneAt!: Date | null;
}

export class CalendarChangePageDto {
  items!: CalendarChangeDto[];
  total!: number;
}

export class UndoPreviewDto {
  /** What would be put back in the calendars, in words. */
  steps!: string[];
  terms!: TermMovesDto;
  /** How many of the terms that the change moved would stay as they are. */
  keptTerms!: number;
  /** To send as `seen` when undoing it. */
  stamp!: string;
}
