import { Controller, Query, Res, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { CurrentActor, Download, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { TableFormatDto } from '#platform/tables/export-options.dto';
import { sendTable } from '#platform/tables/send-table';
import { ListDocuments } from './list-documents.service.js';
import { ListSheets } from './list-sheets.service.js';
import { ListViews } from './list-views.service.js';
import { ListDocumentDto, ListDto, ListSummaryDto, OriginalDto } from './list.dto.js';

@ApiTags('lists')
@Controller('convocatorias/:id/lists')
export class ListsController {
  constructor(
    private readonly views: ListViews,
    private readonly documents: ListDocuments,
    private readonly sheets: ListSheets,
  ) {}

  /** Lists a call's published lists, newest first. */
  @Read('lists.read')
  listLists(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<ListSummaryDto[]> {
    return this.views.summaries(actor, id);
  }

  /** Reads a published list. */
  @Read('lists.read', ':number')
  getList(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('number') number: number,
  ): Promise<ListDto> {
    return this.views.detail(actor, id, number);
  }

  /** A published list, as a PDF. */
  @Download('lists.read', ':number/pdf')
  downloadList(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('number') number: number,
    @Query() { original }: OriginalDto,
  ): Promise<StreamableFile> {
    return this.documents.published(actor, id, number, 'lista', { original });
  }

  /** A published list or its acta, as a DOCX to edit and sign. */
  @Download('resoluciones.manage', ':number/docx')
  downloadListDocx(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('number') number: number,
    @Query() { document = 'lista' }: ListDocumentDto,
  ): Promise<StreamableFile> {
    return this.documents.published(actor, id, number, document, { format: 'docx' });
  }

  /** A published list, as a spreadsheet. XLSX by default. */
  @Download('lists.read', ':number/export')
  async exportList(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('number') number: number,
    @Query() { format = 'xlsx' }: TableFormatDto,
    @Res() response: Response,
  ): Promise<void> {
    await sendTable(response, format, await this.sheets.table(actor, id, number));
  }

  /** The committee's report on a published list, as a PDF. */
  @Download('resoluciones.manage', ':number/acta')
  downloadActa(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('number') number: number,
    @Query() { original }: OriginalDto,
  ): Promise<StreamableFile> {
    return this.documents.published(actor, id, number, 'acta', { original });
  }
}
