import { Body, Controller, HttpCode, Post, Put, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { FileDto } from '#files/file.dto';
import { FilesService } from '#files/files.service';
import { CurrentActor, Download, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ApiUpload } from '#platform/http/upload';
import { IdParam } from '#platform/http/validation';
import { AttachmentsService } from './attachments.service.js';
import { ReadersFiles } from './blind/readers-files.service.js';
import { sendProjectFile } from './blind/send-project-file.js';
import { ShowToReadersDto } from './project.dto.js';

@ApiTags('proyectos')
@Controller('proyectos/:id/files')
export class AttachmentsController {
  constructor(
    private readonly attachments: AttachmentsService,
    private readonly files: FilesService,
    private readonly readers: ReadersFiles,
  ) {}

  /** Uploads a file. Save its id in an answer or a document to make it part of the project. */
  @Post()
  @Requires('proyectos.write')
  @ApiUpload()
  uploadProjectFile(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Req() request: Request,
  ): Promise<FileDto> {
    return this.attachments.attach(actor, id, () => this.files.receive(request));
  }

  /** Downloads a project's file. A blind reader gets a copy with no metadata, or 409. */
  @Download('proyectos.read', ':fileId')
  async downloadProjectFile(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('fileId') fileId: number,
    @Res() response: Response,
  ): Promise<void> {
    await sendProjectFile(this.files, await this.attachments.readable(actor, id, fileId), response);
  }

  /** Under blind review, lets readers have a document that a subsanación added, or hides it again. */
  @Put(':fileId/readers')
  @HttpCode(204)
  @Requires('proyectos.admit')
  showFileToReaders(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('fileId') fileId: number,
    @Body() { shown }: ShowToReadersDto,
  ): Promise<void> {
    return this.readers.show(actor, id, fileId, shown);
  }
}
