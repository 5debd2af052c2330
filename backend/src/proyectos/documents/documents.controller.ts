import { Controller, Query, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Download } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { ApplicationQueryDto, ReceiptQueryDto } from './documents.dto.js';
import { ProjectDocuments } from './documents.service.js';

@ApiTags('proyectos')
@Controller()
export class DocumentsController {
  constructor(private readonly documents: ProjectDocuments) {}

  /** The receipt of a submitted version, as a PDF. By default, of the last one sent. */
  @Download('proyectos.read', 'proyectos/:id/receipt')
  downloadReceipt(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() query: ReceiptQueryDto,
  ): Promise<StreamableFile> {
    return this.documents.receipt(actor, id, query);
  }

  /** The whole application as a PDF. By default, the version in force. */
  @Download('proyectos.read', 'proyectos/:id/pdf')
  downloadApplication(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() query: ApplicationQueryDto,
  ): Promise<StreamableFile> {
    return this.documents.application(actor, id, query);
  }
}
