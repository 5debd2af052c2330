import { Controller, Get, HttpCode, Post, Query, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { CurrentActor, Requires } from '../platform/access/access.decorators.js';
import type { Actor } from '../platform/access/actor.js';
import { ApiUpload, receiveUpload } from '../platform/http/upload.js';
import { validated } from '../platform/http/validation.js';
import { LIMITS } from '../platform/limits.js';
import { CenterImportService } from './center-import.service.js';
import {
  CalendarDto,
  CenterDto,
  CenterPageDto,
  CenterQueryDto,
  FamilyDto,
  ImportOptionsDto,
  ImportResultDto,
} from './master-records.dto.js';
import { MasterRecordsService } from './master-records.service.js';

@ApiTags('master-records')
@Controller()
export class MasterRecordsController {
  constructor(
    private readonly records: MasterRecordsService,
    private readonly centerImport: CenterImportService,
  ) {}

  /** Lists the active centres. */
  @Get('educational-centers')
  @Requires('master-records.read')
  listCenters(): Promise<CenterDto[]> {
    return this.records.activeCenters();
  }

  /** Searches the directory of centres, a page at a time. */
  @Get('educational-centers/search')
  @Requires('master-records.read')
  searchCenters(@Query() filters: CenterQueryDto): Promise<CenterPageDto> {
    return this.records.searchCenters(filters);
  }

  /** Imports a CSV directory of centres, matching them by code. */
  @Post('educational-centers/import')
  @HttpCode(200)
  @Requires('master-records.manage')
  @ApiUpload({
    dryRun: { type: 'boolean', description: 'Report what would happen, and write nothing.' },
    skipErrors: { type: 'boolean', description: 'Import the valid rows even if others fail.' },
    mapping: {
      type: 'string',
      description: 'JSON: {"code": "codigo", "name": ["tipo", "nombre"]}',
    },
  })
  async importCenters(
    @CurrentActor() actor: Actor,
    @Req() request: Request,
  ): Promise<ImportResultDto> {
    const file = await receiveUpload(request, LIMITS.importBytes);
    const options = await validated(ImportOptionsDto, { ...request.query, ...request.body });
    return this.centerImport.import(actor, file.buffer, options);
  }

  /** Lists the active professional families. */
  @Get('professional-families')
  @Requires('master-records.read')
  listFamilies(): Promise<FamilyDto[]> {
    return this.records.activeFamilies();
  }

  /** Lists the calendars with their holidays. */
  @Get('calendars')
  @Requires('master-records.read')
  listCalendars(): Promise<CalendarDto[]> {
    return this.records.calendars();
  }
}
