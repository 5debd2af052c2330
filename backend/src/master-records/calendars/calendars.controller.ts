import { Body, Controller, Delete, HttpCode, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { RemovalDto, SavedRecordDto } from '#master-records/record.dto';
import { CurrentActor, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { SeenTermsDto } from './calendar-change.dto.js';
import { CalendarDto, CalendarInputDto, ManagedCalendarDto } from './calendar.dto.js';
import { CalendarsService } from './calendars.service.js';

@ApiTags('master-records')
@Controller('calendars')
export class CalendarsController {
  constructor(private readonly calendars: CalendarsService) {}

  /** Lists the active calendars with their holidays, each before those that extend it. */
  @Read('master-records.read')
  listCalendars(): Promise<CalendarDto[]> {
    return this.calendars.active();
  }

  /** Lists the calendars, inactive ones too. */
  @Read('master-records.manage', 'all')
  listAllCalendars(): Promise<ManagedCalendarDto[]> {
    return this.calendars.all();
  }

  /** Adds a calendar. */
  @Post()
  @Requires('master-records.manage')
  createCalendar(
    @CurrentActor() actor: Actor,
    @Body() input: CalendarInputDto,
  ): Promise<SavedRecordDto> {
    return this.calendars.create(actor, input);
  }

  /** Renames, moves, deactivates or reactivates a calendar. */
  @Put(':id')
  @HttpCode(204)
  @Requires('master-records.manage')
  updateCalendar(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: CalendarInputDto,
    @SeenStamp() seen: Seen,
    @Query() { seenTerms }: SeenTermsDto,
  ): Promise<void> {
    return this.calendars.update(actor, id, input, { seen, seenTerms });
  }

  /** Deletes a calendar with its holidays, or deactivates it if it is in use. */
  @Delete(':id')
  @Requires('master-records.manage')
  removeCalendar(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<RemovalDto> {
    return this.calendars.remove(actor, id, seen);
  }
}
