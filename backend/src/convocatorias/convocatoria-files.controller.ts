import { Controller, Delete, HttpCode, Post, Query, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import type { FileDto } from '#files/file.dto';
import { FilesService } from '#files/files.service';
import { CurrentActor, Download, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ApiUpload } from '#platform/http/upload';
import { IdParam } from '#platform/http/validation';
import { ConvocatoriaFilesService } from './convocatoria-files.service.js';
import { ConvocatoriaFileQueryDto } from './convocatoria-input.dto.js';

@ApiTags('convocatorias')
@Controller('convocatorias/:id/files')
export class ConvocatoriaFilesController {
  constructor(
    private readonly convocatoriaFiles: ConvocatoriaFilesService,
    private readonly files: FilesService,
  ) {}

  /** Uploads a document of the bases, or a template for an attachment. */
  @Post()
  @Requires('convocatorias.manage')
  @ApiUpload()
  uploadCallFile(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() { kind }: ConvocatoriaFileQueryDto,
    @Req() request: Request,
  ): Promise<FileDto> {
    return this.convocatoriaFiles.add(actor, id, kind, () => this.files.receive(request));
  }

  /** Downloads a call's file. */
  @Download('convocatorias.read', ':fileId')
  async downloadCallFile(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('fileId') fileId: number,
    @Res() response: Response,
  ): Promise<void> {
    await this.files.send(await this.convocatoriaFiles.readable(actor, id, fileId), response);
  }

  /** Removes a document of the bases. */
  @Delete(':fileId')
  @HttpCode(204)
  @Requires('convocatorias.manage')
  removeCallFile(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('fileId') fileId: number,
  ): Promise<void> {
    return this.convocatoriaFiles.remove(actor, id, fileId);
  }
}
