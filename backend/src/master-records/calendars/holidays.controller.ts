import { Body, Controller, Delete, HttpCode, Post, Put, Query, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { SavedRecordDto } from '#master-records/record.dto';
import { CurrentActor, Download, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { ApiImport, receiveImport } from '#platform/imports/receive-import';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { sendTable } from '#platform/tables/send-table';
import { HolidayImportResultDto, SeenTermsDto } from './calendar-change.dto.js';
import { HolidayExportDto, HolidayImportOptionsDto, HolidayInputDto } from './calendar.dto.js';
import { HolidayExport } from './holiday-export.service.js';
import { HolidayImport } from './holiday-import.service.js';
import { HolidaysService } from './holidays.service.js';

@ApiTags('master-records')
@Controller()
export class HolidaysController {
  constructor(
    private readonly holidays: HolidaysService,
    private readonly importing: HolidayImport,
    private readonly exporting: HolidayExport,
  ) {}

  /** Adds a holiday to a calendar. */
  @Post('calendars/:id/holidays')
  @Requires('master-records.manage')
  createHoliday(
    @CurrentActor() actor: Actor,
    @IdParam() calendarId: number,
    @Body() input: HolidayInputDto,
    @Query() { seenTerms }: SeenTermsDto,
  ): Promise<SavedRecordDto> {
    return this.holidays.create(actor, calendarId, input, seenTerms);
  }

  /** Renames or moves a holiday. */
  @Put('holidays/:id')
  @HttpCode(204)
  @Requires('master-records.manage')
  updateHoliday(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: HolidayInputDto,
    @SeenStamp() seen: Seen,
    @Query() { seenTerms }: SeenTermsDto,
  ): Promise<void> {
    return this.holidays.update(actor, id, input, { seen, seenTerms });
  }

  /** Deletes a holiday. */
  @Delete('holidays/:id')
  @HttpCode(204)
  @Requires('master-records.manage')
  removeHoliday(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
    @Query() { seenTerms }: SeenTermsDto,
  ): Promise<void> {
    return this.holidays.remove(actor, id, { seen, seenTerms });
  }

  /** Imports holidays from a CSV, XLSX or ICS file, matching them by calendar and day. */
  @Post('holidays/import')
  @Requires('master-records.manage')
  @ApiImport({
    calendarId: { type: 'integer', description: 'For the rows that name no calendar.' },
    seenTerms: {
      type: 'string',
      description: 'The `terms.stamp` of the dry run that the user saw.',
    },
  })
  async importHolidays(
    @CurrentActor() actor: Actor,
    @Req() request: Request,
  ): Promise<HolidayImportResultDto> {
    return this.importing.import(actor, await receiveImport(request, HolidayImportOptionsDto));
  }

  /** Exports the holidays of every calendar, in a file that can be imported. */
  @Download('master-records.manage', 'holidays/export')
  async exportHolidays(@Query() query: HolidayExportDto, @Res() response: Response): Promise<void> {
    await sendTable(response, query.format, await this.exporting.export(query));
  }
}
