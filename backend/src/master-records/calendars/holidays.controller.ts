import {
  Body,
  Controller,
  Delete,
  Get,
  HttpCode,
  Post,
  Put,
  Query,
  Req,
  Res,
} from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { CurrentActor, Requires } from '../../platform/access/access.decorators.js';
import type { Actor } from '../../platform/access/actor.js';
import { ApiFileLink } from '../../platform/http/output.decorators.js';
import { IdParam } from '../../platform/http/validation.js';
import { ImportResultDto } from '../../platform/imports/import.dto.js';
import { ApiImport, receiveImport } from '../../platform/imports/receive-import.js';
import { type Seen, SeenStamp } from '../../platform/saves/seen.js';
import { sendTable } from '../../platform/tables/send-table.js';
import { SavedRecordDto } from '../record.dto.js';
import { HolidayExportDto, HolidayImportOptionsDto, HolidayInputDto } from './calendar.dto.js';
import { HolidayTransfer } from './holiday-transfer.service.js';
import { HolidaysService } from './holidays.service.js';

@ApiTags('master-records')
@Controller()
export class HolidaysController {
  constructor(
    private readonly holidays: HolidaysService,
    private readonly transfer: HolidayTransfer,
  ) {}

  /** Adds a holiday to a calendar. */
  @Post('calendars/:id/holidays')
  @Requires('master-records.manage')
  createHoliday(
    @CurrentActor() actor: Actor,
    @IdParam() calendarId: number,
    @Body() input: HolidayInputDto,
  ): Promise<SavedRecordDto> {
    return this.holidays.create(actor, calendarId, input);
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
  ): Promise<void> {
    return this.holidays.update(actor, id, input, seen);
  }

  /** Deletes a holiday. */
  @Delete('holidays/:id')
  @HttpCode(204)
  @Requires('master-records.manage')
  removeHoliday(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.holidays.remove(actor, id, seen);
  }

  /** Imports holidays from a CSV or XLSX file, matching them by calendar and day. */
  @Post('holidays/import')
  @Requires('master-records.manage')
  @ApiImport({
    calendarId: { type: 'integer', description: 'For the rows that name no calendar.' },
  })
  async importHolidays(
    @CurrentActor() actor: Actor,
    @Req() request: Request,
  ): Promise<ImportResultDto> {
    return this.transfer.import(actor, await receiveImport(request, HolidayImportOptionsDto));
  }

  /** Exports the holidays of every calendar, in a file that can be imported. */
  @Get('holidays/export')
  @Requires('master-records.manage')
  @ApiFileLink()
  async exportHolidays(@Query() query: HolidayExportDto, @Res() response: Response): Promise<void> {
    await sendTable(response, query.format, await this.transfer.export(query));
  }
}
