import { Body, Controller, Delete, HttpCode, Post, Put, Query, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { MasterRecordsService } from '#master-records/master-records.service';
import { RecordEditor } from '#master-records/record-editor.service';
import { RecordTransfer } from '#master-records/record-transfer.service';
import { REASONS } from '#master-records/record-types';
import { RemovalDto, SavedRecordDto } from '#master-records/record.dto';
import { CurrentActor, Download, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { ImportResultDto } from '#platform/imports/import.dto';
import { ApiImport } from '#platform/imports/receive-import';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { ExportOptionsDto } from '#platform/tables/export-options.dto';
import { REASON_TABLE } from './reason-table.js';
import { ManagedReasonDto, ReasonInputDto, ReasonQueryDto, ReasonRecordDto } from './reason.dto.js';

@ApiTags('master-records')
@Controller('reasons')
export class ReasonsController {
  constructor(
    private readonly records: MasterRecordsService,
    private readonly editor: RecordEditor,
    private readonly transfer: RecordTransfer,
  ) {}

  /** Lists the active reasons for a subsanación or an exclusion. */
  @Read('reasons.read')
  listReasons(@Query() { kind }: ReasonQueryDto): Promise<ReasonRecordDto[]> {
    return this.records.activeReasons(kind);
  }

  /** Lists the reasons, inactive ones too. */
  @Read('master-records.manage', 'all')
  listAllReasons(): Promise<ManagedReasonDto[]> {
    return this.records.allReasons();
  }

  /** Adds a reason. */
  @Post()
  @Requires('master-records.manage')
  createReason(
    @CurrentActor() actor: Actor,
    @Body() input: ReasonInputDto,
  ): Promise<SavedRecordDto> {
    return this.editor.locked((tx) => this.editor.create(tx, actor, REASONS, input));
  }

  /** Changes, deactivates or reactivates a reason. */
  @Put(':id')
  @HttpCode(204)
  @Requires('master-records.manage')
  async updateReason(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: ReasonInputDto,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    await this.editor.locked((tx) => this.editor.update(tx, actor, REASONS, id, input, seen));
  }

  /** Deletes a reason, or deactivates it if it is in use. */
  @Delete(':id')
  @Requires('master-records.manage')
  removeReason(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<RemovalDto> {
    return this.editor.locked((tx) => this.editor.remove(tx, actor, REASONS, id, seen));
  }

  /** Imports reasons from a CSV or XLSX file, matching them by kind and code. */
  @Post('import')
  @Requires('master-records.manage')
  @ApiImport()
  importReasons(@CurrentActor() actor: Actor, @Req() request: Request): Promise<ImportResultDto> {
    return this.transfer.receive(actor, REASON_TABLE, request);
  }

  /** Exports all the reasons, in a file that can be imported. */
  @Download('master-records.manage', 'export')
  exportReasons(@Query() query: ExportOptionsDto, @Res() response: Response): Promise<void> {
    return this.transfer.export(response, REASON_TABLE, query);
  }
}
