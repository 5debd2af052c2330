import { Controller, Delete, Get, HttpCode, Post, Query, UseGuards } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, OwnAccount, Public } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { TextReply } from '#platform/http/output.decorators';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { PublicReads } from '#public/public-reads.guard';
import { TokenDto } from '#users/enrolment.dto';
import { NewOwnCalendarDto, OwnCalendarDto } from './own-calendar.dto.js';
import { OwnCalendars } from './own-calendar.service.js';

@ApiTags('account')
@Controller()
export class OwnCalendarController {
  constructor(private readonly calendars: OwnCalendars) {}

  /** Says whether the caller's deadlines have a calendar address. */
  @Get('user/calendar')
  @OwnAccount()
  getOwnCalendar(@CurrentActor() actor: Actor): Promise<OwnCalendarDto> {
    return this.calendars.of(actor);
  }

  /** Makes a secret address for the caller's deadlines, in place of any earlier one. */
  @Post('user/calendar')
  @HttpCode(200)
  @OwnAccount()
  createOwnCalendar(
    @CurrentActor() actor: Actor,
    @SeenStamp() seen: Seen,
  ): Promise<NewOwnCalendarDto> {
    return this.calendars.create(actor, seen);
  }

  /** Makes that address stop working. */
  @Delete('user/calendar')
  @OwnAccount()
  revokeOwnCalendar(@CurrentActor() actor: Actor, @SeenStamp() seen: Seen): Promise<void> {
    return this.calendars.revoke(actor, seen);
  }

  /** One person's deadlines, for whoever has their secret address. */
  @Get('calendar.ics')
  @Public()
  @UseGuards(PublicReads)
  @TextReply('text/calendar')
  readOwnCalendar(@Query() { token }: TokenDto): Promise<string> {
    return this.calendars.read(token);
  }
}
