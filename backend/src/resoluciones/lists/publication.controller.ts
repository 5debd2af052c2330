import { Body, Controller, Post, Query, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Download, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { ListDocuments } from './list-documents.service.js';
import { ListViews } from './list-views.service.js';
import {
  DraftDocumentDto,
  ListDto,
  ListKindDto,
  ListPreviewDto,
  PublicationDto,
  PublishListDto,
} from './list.dto.js';
import { PublicationService } from './publication.service.js';

@ApiTags('lists')
@Controller('convocatorias/:id')
export class PublicationController {
  constructor(
    private readonly publication: PublicationService,
    private readonly views: ListViews,
    private readonly documents: ListDocuments,
  ) {}

  /** Says which lists the call can publish now, and what holds up the others. */
  @Read('resoluciones.manage', 'publication')
  getPublication(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<PublicationDto> {
    return this.publication.stepsOf(actor, id);
  }

  /** A list as it would be published now. */
  @Read('resoluciones.manage', 'publication/preview')
  async previewList(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() { kind }: ListKindDto,
  ): Promise<ListPreviewDto> {
    return (await this.publication.preview(actor, id, kind)).view;
  }

  /** The preview of a list as a PDF, marked as a draft. */
  @Download('resoluciones.manage', 'publication/pdf')
  downloadListPreview(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() { kind }: ListKindDto,
  ): Promise<StreamableFile> {
    return this.documents.preview(actor, id, kind, 'lista');
  }

  /** The committee's report on that preview, as a PDF marked as a draft. */
  @Download('resoluciones.manage', 'publication/acta')
  downloadActaPreview(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() { kind }: ListKindDto,
  ): Promise<StreamableFile> {
    return this.documents.preview(actor, id, kind, 'acta');
  }

  /** The preview of a list or of its acta, as a DOCX marked as a draft. */
  @Download('resoluciones.manage', 'publication/docx')
  downloadPreviewDocx(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() { kind, document = 'lista' }: DraftDocumentDto,
  ): Promise<StreamableFile> {
    return this.documents.preview(actor, id, kind, document, 'docx');
  }

  /** Publishes a list. A provisional one opens alegaciones, and the first final one resolves the call. */
  @Post('lists')
  @Requires('resoluciones.manage')
  async publishList(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: PublishListDto,
  ): Promise<ListDto> {
    return this.views.detail(actor, id, await this.publication.publish(actor, id, input));
  }
}
