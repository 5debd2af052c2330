import { Body, Controller, Delete, HttpCode, Post, Put, Query, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { SavedRecordDto } from '#master-records/record.dto';
import { CurrentActor, Download, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { ImportOptionsDto, ImportResultDto } from '#platform/imports/import.dto';
import { ApiImport, receiveImport } from '#platform/imports/receive-import';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { byId, everyPage } from '#reports/exports/every-page';
import { ListExports } from '#reports/exports/list-exports.service';
import { headColumns, HeadImport } from './head-import.service.js';
import { HeadExportDto, HeadPageDto, HeadQueryDto, HeadTermDto, NewHeadDto } from './head.dto.js';
import { HeadsService } from './heads.service.js';

@ApiTags('heads')
@Controller('center-heads')
export class HeadsController {
  constructor(
    private readonly heads: HeadsService,
    private readonly importing: HeadImport,
    private readonly exports: ListExports,
  ) {}

  /** Searches those who head the centres, or have headed them. */
  @Read('heads.manage')
  listHeads(@CurrentActor() actor: Actor, @Query() filters: HeadQueryDto): Promise<HeadPageDto> {
    return this.heads.list(actor, filters);
  }

  /** The same search, whole, in a file that can be imported. */
  @Download('heads.manage', 'export')
  async exportHeads(
    @CurrentActor() actor: Actor,
    @Query() query: HeadExportDto,
    @Res() response: Response,
  ): Promise<void> {
    const rows = await everyPage((page) => this.heads.list(actor, { ...query, ...page }), byId);
    await this.exports.send(actor, response, query, {
      name: 'direcciones',
      columns: headColumns,
      rows,
    });
  }

  /** Names an account as a head of a centre. */
  @Post()
  @Requires('heads.manage')
  async createHead(
    @CurrentActor() actor: Actor,
    @Body() input: NewHeadDto,
  ): Promise<SavedRecordDto> {
    return { id: await this.heads.create(actor, input) };
  }

  /** Imports heads from a CSV or XLSX file, by the centre's code and the account's address. */
  @Post('import')
  @Requires('heads.manage')
  @ApiImport()
  async importHeads(
    @CurrentActor() actor: Actor,
    @Req() request: Request,
  ): Promise<ImportResultDto> {
    return this.importing.import(actor, await receiveImport(request, ImportOptionsDto));
  }

  /** Changes the dates of a term, which is how it is ended. */
  @Put(':id')
  @HttpCode(204)
  @Requires('heads.manage')
  updateHead(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: HeadTermDto,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.heads.update(actor, id, input, seen);
  }

  /** Deletes a term that was entered by mistake. */
  @Delete(':id')
  @HttpCode(204)
  @Requires('heads.manage')
  deleteHead(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.heads.delete(actor, id, seen);
  }
}
