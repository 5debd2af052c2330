import { Body, Controller, Delete, Put, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { FilesService } from '#files/files.service';
import {
  Command,
  CurrentActor,
  Download,
  Read,
  Requires,
} from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { Config } from '#platform/config/config';
import { ReasonDto } from '#platform/http/common.dto';
import { ApiUpload, receiveUpload } from '#platform/http/upload';
import { IdParam, validated } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { CardFiles, type CardUpload } from './card-files.service.js';
import { CardViews } from './card-views.service.js';
import { CardDto, CardFileInputDto, CardTextDto, ConsentDto } from './card.dto.js';
import { Cards } from './cards.service.js';

const DESCRIBED = {
  description: { type: 'string', description: 'What a picture shows, or the title of a material.' },
};

@ApiTags('bank')
@Controller('proyectos/:id/card')
export class CardsController {
  constructor(
    private readonly cards: Cards,
    private readonly cardFiles: CardFiles,
    private readonly views: CardViews,
    private readonly files: FilesService,
    private readonly config: Config,
  ) {}

  /** A funded project's card, for its authors and the staff. */
  @Read('proyectos.write')
  getCard(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<CardDto> {
    return this.views.of(actor, id);
  }

  /** Saves the texts and the licence of a draft. */
  @Put()
  @Requires('proyectos.write')
  async saveCard(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: CardTextDto,
    @SeenStamp() seen: Seen,
  ): Promise<CardDto> {
    await this.cards.save(actor, id, input, seen);
    return this.views.of(actor, id);
  }

  /** Adds a picture, which is resized and loses its metadata. */
  @Command('proyectos.write', 'pictures')
  @ApiUpload(DESCRIBED)
  async addCardPicture(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Req() request: Request,
  ): Promise<CardDto> {
    await this.cardFiles.add(actor, id, 'picture', () => this.uploadIn(request));
    return this.views.of(actor, id);
  }

  /** Adds a document for others to reuse, which loses its metadata. */
  @Command('proyectos.write', 'materials')
  @ApiUpload(DESCRIBED)
  async addCardMaterial(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Req() request: Request,
  ): Promise<CardDto> {
    await this.cardFiles.add(actor, id, 'material', () => this.uploadIn(request));
    return this.views.of(actor, id);
  }

  /** Removes a picture or a material from a draft. */
  @Delete('files/:fileId')
  @Requires('proyectos.write')
  async removeCardFile(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('fileId') fileId: number,
  ): Promise<CardDto> {
    await this.cardFiles.remove(actor, id, fileId);
    return this.views.of(actor, id);
  }

  /** The owner consents to its publication, and sends it to the staff. */
  @Command('proyectos.write', 'send')
  async sendCard(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: ConsentDto,
    @SeenStamp() seen: Seen,
  ): Promise<CardDto> {
    await this.cards.send(actor, id, input, seen);
    return this.views.of(actor, id);
  }

  /** The owner takes back their consent. The card leaves the bank at once. */
  @Command('proyectos.write', 'withdraw')
  async withdrawCard(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<CardDto> {
    await this.cards.withdraw(actor, id);
    return this.views.of(actor, id);
  }

  /** Publishes it in the bank. */
  @Command('bank.manage', 'approve')
  async approveCard(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<CardDto> {
    await this.cards.approve(actor, id, seen);
    return this.views.of(actor, id);
  }

  /** Returns it to its authors with a reason, and takes it out of the bank if it is there. */
  @Command('bank.manage', 'send-back')
  async sendCardBack(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { reason }: ReasonDto,
  ): Promise<CardDto> {
    await this.cards.sendBack(actor, id, reason);
    return this.views.of(actor, id);
  }

  /** A picture or a material, as it would be published. */
  @Download('proyectos.write', 'files/:fileId')
  async downloadCardFile(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('fileId') fileId: number,
    @Res() response: Response,
  ): Promise<void> {
    await this.files.send(await this.views.file(actor, id, fileId), response);
  }

  private async uploadIn(request: Request): Promise<CardUpload> {
    const { originalname, buffer } = await receiveUpload(request, this.config.attachmentBytes);
    const { description } = await validated(CardFileInputDto, request.body);
    return { name: originalname, bytes: buffer, description };
  }
}
