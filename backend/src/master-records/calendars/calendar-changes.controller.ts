import { Controller, HttpCode, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { PageQueryDto } from '#platform/http/common.dto';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import {
  CalendarChangePageDto,
  CalendarPreviewDto,
  TermMovesDto,
  UndoPreviewDto,
} from './calendar-change.dto.js';
import { CalendarChanges } from './calendar-changes.service.js';
import { CalendarUndo } from './calendar-undo.service.js';

@ApiTags('master-records')
@Controller()
export class CalendarChangesController {
  constructor(
    private readonly changes: CalendarChanges,
    private readonly undoing: CalendarUndo,
  ) {}

  /** Lists the running terms that a change to a calendar would move. */
  @Read('master-records.manage', 'calendars/:id/term-moves')
  previewCalendarChange(
    @IdParam() id: number,
    @Query() change: CalendarPreviewDto,
  ): Promise<TermMovesDto> {
    return this.changes.preview(id, change);
  }

  /** Lists the changes made to holidays and to calendars' parents, the latest first. */
  @Read('master-records.manage', 'calendar-changes')
  listCalendarChanges(@Query() page: PageQueryDto): Promise<CalendarChangePageDto> {
    return this.changes.list(page);
  }

  /** Says what undoing a change would do to the calendars and to running terms. */
  @Read('master-records.manage', 'calendar-changes/:id/undo')
  previewCalendarUndo(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
  ): Promise<UndoPreviewDto> {
    return this.undoing.preview(actor, id);
  }

  /** Undoes a change made in error, and tells those whose terms end sooner. */
  @Post('calendar-changes/:id/undo')
  @HttpCode(204)
  @Requires('master-records.manage')
  undoCalendarChange(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.undoing.undo(actor, id, seen);
  }
}
