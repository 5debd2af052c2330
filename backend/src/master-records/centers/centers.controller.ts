import { Body, Controller, Delete, HttpCode, Post, Put, Query, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { MasterRecordsService } from '#master-records/master-records.service';
import { RecordEditor } from '#master-records/record-editor.service';
import { RecordTransfer } from '#master-records/record-transfer.service';
import { CENTERS } from '#master-records/record-types';
import { RemovalDto, SavedRecordDto } from '#master-records/record.dto';
import { CurrentActor, Download, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { ImportResultDto } from '#platform/imports/import.dto';
import { ApiImport } from '#platform/imports/receive-import';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { CENTER_TABLE } from './center-table.js';
import {
  CenterDto,
  CenterExportDto,
  CenterInputDto,
  CenterPageDto,
  CenterQueryDto,
} from './center.dto.js';

@ApiTags('master-records')
@Controller('educational-centers')
export class CentersController {
  constructor(
    private readonly records: MasterRecordsService,
    private readonly editor: RecordEditor,
    private readonly transfer: RecordTransfer,
  ) {}

  /** Lists the active centres. */
  @Read('master-records.read')
  listCenters(): Promise<CenterDto[]> {
    return this.records.activeCenters();
  }

  /** Searches the directory of centres, a page at a time. */
  @Read('master-records.read', 'search')
  searchCenters(
    @CurrentActor() actor: Actor,
    @Query() filters: CenterQueryDto,
  ): Promise<CenterPageDto> {
    return this.records.searchCenters(actor, filters);
  }

  /** Adds a centre. */
  @Post()
  @Requires('master-records.manage')
  createCenter(
    @CurrentActor() actor: Actor,
    @Body() input: CenterInputDto,
  ): Promise<SavedRecordDto> {
    return this.editor.locked((tx) => this.editor.create(tx, actor, CENTERS, input));
  }

  /** Changes, deactivates or reactivates a centre. */
  @Put(':id')
  @HttpCode(204)
  @Requires('master-records.manage')
  async updateCenter(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: CenterInputDto,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    await this.editor.locked((tx) => this.editor.update(tx, actor, CENTERS, id, input, seen));
  }

  /** Deletes a centre, or deactivates it if it is in use. */
  @Delete(':id')
  @Requires('master-records.manage')
  removeCenter(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<RemovalDto> {
    return this.editor.locked((tx) => this.editor.remove(tx, actor, CENTERS, id, seen));
  }

  /** Imports centres from a CSV or XLSX file, matching them by code. */
  @Post('import')
  @Requires('master-records.manage')
  @ApiImport()
  importCenters(@CurrentActor() actor: Actor, @Req() request: Request): Promise<ImportResultDto> {
    return this.transfer.receive(actor, CENTER_TABLE, request);
  }

  /** Exports all the centres, in a file that can be imported. */
  @Download('master-records.manage', 'export')
  exportCenters(@Query() query: CenterExportDto, @Res() response: Response): Promise<void> {
    const centers = this.records.centersMatching({ sort: 'code', ...query });
    return this.transfer.export(response, CENTER_TABLE, query, centers);
  }
}
