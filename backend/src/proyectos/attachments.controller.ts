import { Controller, Get, Post, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { FileDto } from '../files/file.dto.js';
import { FilesService } from '../files/files.service.js';
import { CurrentActor, Requires } from '../platform/access/access.decorators.js';
import type { Actor } from '../platform/access/actor.js';
import { ApiFileLink } from '../platform/http/output.decorators.js';
import { ApiUpload } from '../platform/http/upload.js';
import { IdParam } from '../platform/http/validation.js';
import { AttachmentsService } from './attachments.service.js';

@ApiTags('proyectos')
@Controller('proyectos/:id/files')
export class AttachmentsController {
  constructor(
    private readonly attachments: AttachmentsService,
    private readonly files: FilesService,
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

  /** Downloads a project's file. */
  @Get(':fileId')
  @Requires('proyectos.read')
  @ApiFileLink()
  async downloadProjectFile(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('fileId') fileId: number,
    @Res() response: Response,
  ): Promise<void> {
    await this.files.send(await this.attachments.readable(actor, id, fileId), response);
  }
}
