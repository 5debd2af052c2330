import { Body, Controller, Patch, Post, Req, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { FileDto } from '#files/file.dto';
import { FilesService } from '#files/files.service';
import { FilingReceipts } from '#filings/filing-receipts.service';
import { SaveFilingDto } from '#filings/filing.dto';
import {
  Command,
  CurrentActor,
  Download,
  Read,
  Requires,
} from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ApiUpload } from '#platform/http/upload';
import { IdParam } from '#platform/http/validation';
import { ImportResultDto } from '#platform/imports/import.dto';
import { ApiImport, receiveImport } from '#platform/imports/receive-import';
import { ReviewedVersionDto } from '#platform/saves/version.dto';
import { ExpenseImport } from './expense-import.service.js';
import { JustificationViews } from './justification-views.service.js';
import { ImportExpensesDto, JustificationDraftDto, JustificationDto } from './justification.dto.js';
import { JustificationService } from './justification.service.js';

@ApiTags('justification')
@Controller('proyectos/:id')
export class JustificationController {
  constructor(
    private readonly views: JustificationViews,
    private readonly justification: JustificationService,
    private readonly expenses: ExpenseImport,
    private readonly receipts: FilingReceipts,
    private readonly files: FilesService,
  ) {}

  /** Reads an accepted project's final report, its balance and its review. */
  @Read('proyectos.read', 'justification')
  getJustification(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<JustificationDto> {
    return this.views.of(actor, id);
  }

  /** Reads the draft of the final report. */
  @Read('proyectos.write', 'justification/draft')
  getJustificationDraft(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
  ): Promise<JustificationDraftDto> {
    return this.justification.draft(actor, id);
  }

  /** Saves changes to that draft. During a subsanación, only to what it asks for. */
  @Patch('justification/draft')
  @Requires('proyectos.write')
  saveJustification(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() changes: SaveFilingDto,
  ): Promise<JustificationDraftDto> {
    return this.justification.save(actor, id, changes);
  }

  /** Uploads an invoice or an annex. Save its id in an answer to make it part of the report. */
  @Post('justification/files')
  @Requires('proyectos.write')
  @ApiUpload()
  uploadJustificationFile(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Req() request: Request,
  ): Promise<FileDto> {
    return this.justification.attach(actor, id, () => this.files.receive(request));
  }

  /** Adds the expenses of a CSV or XLSX file to that draft. Those that it already has are not repeated. */
  @Post('justification/expenses/import')
  @Requires('proyectos.write')
  @ApiImport({
    section: {
      type: 'string',
      description: 'The id of the table for the rows that name no section.',
    },
  })
  importExpenses(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Req() request: Request,
  ): Promise<ImportResultDto> {
    return this.expenses.import(actor, id, () => receiveImport(request, ImportExpensesDto));
  }

  /** Sends the final report, or the answer to the open subsanación on it. */
  @Command('proyectos.write', 'justification/send')
  async sendJustification(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { version }: ReviewedVersionDto,
  ): Promise<JustificationDto> {
    await this.justification.send(actor, id, version);
    return this.views.of(actor, id);
  }

  /** A sent alegación, delivery or final report, with its receipt, as a PDF. */
  @Download('proyectos.read', 'filings/:filingId')
  downloadFiling(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('filingId') filingId: number,
  ): Promise<StreamableFile> {
    return this.receipts.pdf(actor, id, filingId);
  }
}
