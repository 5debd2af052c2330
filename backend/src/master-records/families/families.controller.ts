import { Body, Controller, Delete, HttpCode, Post, Put, Query, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { MasterRecordsService } from '#master-records/master-records.service';
import { RecordEditor } from '#master-records/record-editor.service';
import { RecordTransfer } from '#master-records/record-transfer.service';
import { FAMILIES } from '#master-records/record-types';
import { RemovalDto, SavedRecordDto } from '#master-records/record.dto';
import { CurrentActor, Download, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { ImportResultDto } from '#platform/imports/import.dto';
import { ApiImport } from '#platform/imports/receive-import';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { ExportOptionsDto } from '#platform/tables/export-options.dto';
import { FAMILY_TABLE } from './family-table.js';
import { FamilyDto, FamilyInputDto, ManagedFamilyDto } from './family.dto.js';

@ApiTags('master-records')
@Controller('professional-families')
export class FamiliesController {
  constructor(
    private readonly records: MasterRecordsService,
    private readonly editor: RecordEditor,
    private readonly transfer: RecordTransfer,
  ) {}

  /** Lists the active professional families. */
  @Read('master-records.read')
  listFamilies(): Promise<FamilyDto[]> {
    return this.records.activeFamilies();
  }

  /** Lists the families, inactive ones too. */
  @Read('master-records.manage', 'all')
  listAllFamilies(): Promise<ManagedFamilyDto[]> {
    return this.records.allFamilies();
  }

  /** Adds a family. */
  @Post()
  @Requires('master-records.manage')
  createFamily(
    @CurrentActor() actor: Actor,
    @Body() input: FamilyInputDto,
  ): Promise<SavedRecordDto> {
    return this.editor.locked((tx) => this.editor.create(tx, actor, FAMILIES, input));
  }

  /** Changes, deactivates or reactivates a family. */
  @Put(':id')
  @HttpCode(204)
  @Requires('master-records.manage')
  async updateFamily(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: FamilyInputDto,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    await this.editor.locked((tx) => this.editor.update(tx, actor, FAMILIES, id, input, seen));
  }

  /** Deletes a family, or deactivates it if it is in use. */
  @Delete(':id')
  @Requires('master-records.manage')
  removeFamily(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<RemovalDto> {
    return this.editor.locked((tx) => this.editor.remove(tx, actor, FAMILIES, id, seen));
  }

  /** Imports families from a CSV or XLSX file, matching them by code. */
  @Post('import')
  @Requires('master-records.manage')
  @ApiImport()
  importFamilies(@CurrentActor() actor: Actor, @Req() request: Request): Promise<ImportResultDto> {
    return this.transfer.receive(actor, FAMILY_TABLE, request);
  }

  /** Exports all the families, in a file that can be imported. */
  @Download('master-records.manage', 'export')
  exportFamilies(@Query() query: ExportOptionsDto, @Res() response: Response): Promise<void> {
    return this.transfer.export(response, FAMILY_TABLE, query);
  }
}
