import { Body, Controller, Delete, HttpCode, Post, Put, Query, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { FilesService } from '#files/files.service';
import { CurrentActor, Download, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ApiUpload } from '#platform/http/upload';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { Attestations } from './attestations.service.js';
import { ListViews } from './list-views.service.js';
import { BulletinDto, ListDocumentDto, ListSummaryDto } from './list.dto.js';

@ApiTags('lists')
@Controller('convocatorias/:id/lists/:number')
export class AttestationsController {
  constructor(
    private readonly attestations: Attestations,
    private readonly views: ListViews,
    private readonly files: FilesService,
  ) {}

  /** Attaches the signed copy of a list or of its acta, in place of any earlier one. */
  @Post('signed-copy')
  @Requires('resoluciones.manage')
  @ApiUpload()
  async uploadSignedCopy(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('number') number: number,
    @Query() { document = 'lista' }: ListDocumentDto,
    @SeenStamp() seen: Seen,
    @Req() request: Request,
  ): Promise<ListSummaryDto> {
    await this.attestations.attach(
      actor,
      { convocatoriaId: id, number },
      document,
      () => this.files.receive(request),
      seen,
    );
    return (await this.views.stored(actor, id, number)).summary;
  }

  /** The signed copy of a list or, for the staff, of its acta. */
  @Download('lists.read', 'signed-copy')
  async downloadSignedCopy(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('number') number: number,
    @Query() { document = 'lista' }: ListDocumentDto,
    @Res() response: Response,
  ): Promise<void> {
    await this.files.send(
      await this.attestations.signedCopy(actor, { convocatoriaId: id, number }, document),
      response,
    );
  }

  /** Removes a signed copy that was attached in error. */
  @Delete('signed-copy')
  @HttpCode(204)
  @Requires('resoluciones.manage')
  removeSignedCopy(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('number') number: number,
    @Query() { document = 'lista' }: ListDocumentDto,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.attestations.detach(actor, { convocatoriaId: id, number }, document, seen);
  }

  /** Records where an official bulletin published a list. */
  @Put('bulletin')
  @Requires('resoluciones.manage')
  async updateBulletin(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('number') number: number,
    @Body() input: BulletinDto,
    @SeenStamp() seen: Seen,
  ): Promise<ListSummaryDto> {
    await this.attestations.setBulletin(actor, { convocatoriaId: id, number }, input, seen);
    return (await this.views.stored(actor, id, number)).summary;
  }
}
