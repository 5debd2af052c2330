import { Body, Controller, Post, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { FileDto } from '#files/file.dto';
import { FilesService } from '#files/files.service';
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
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { MessageFiles } from './message-files.service.js';
import { SendMessageDto, ThreadDto } from './message.dto.js';
import { Threads } from './thread.service.js';

@ApiTags('conversations')
@Controller('proyectos/:id/messages')
export class MessagesController {
  constructor(
    private readonly threads: Threads,
    private readonly messageFiles: MessageFiles,
    private readonly files: FilesService,
  ) {}

  /** A project's thread, for its authors and for the staff who have no stake in it. */
  @Read('messages.write')
  listMessages(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<ThreadDto> {
    return this.threads.read(actor, id);
  }

  /** Adds a message or a staff note. With a stale `seen` it is still added, and the thread goes on waiting. */
  @Command('messages.write')
  async sendMessage(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: SendMessageDto,
    @SeenStamp() seen: Seen,
  ): Promise<ThreadDto> {
    await this.threads.send(actor, id, input, seen);
    return this.threads.read(actor, id);
  }

  /** Says that what the other side wrote needs no answer, which ends the task. */
  @Command('messages.write', 'settle')
  async settleThread(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<ThreadDto> {
    await this.threads.settle(actor, id, seen);
    return this.threads.read(actor, id);
  }

  /** Uploads a file to send with a message. Until then, nobody else can read it. */
  @Post('files')
  @Requires('messages.write')
  @ApiUpload()
  uploadMessageFile(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Req() request: Request,
  ): Promise<FileDto> {
    return this.messageFiles.upload(actor, id, () => this.files.receive(request));
  }

  /** A file of a message that the caller can read. */
  @Download('messages.write', 'files/:fileId')
  async downloadMessageFile(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('fileId') fileId: number,
    @Res() response: Response,
  ): Promise<void> {
    await this.files.send(await this.messageFiles.readable(actor, id, fileId), response);
  }
}
