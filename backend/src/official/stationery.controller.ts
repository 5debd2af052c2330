import {
  Body,
  Controller,
  Delete,
  HttpCode,
  Param,
  Post,
  Put,
  Req,
  StreamableFile,
} from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { Quarantine } from '#files/antivirus/quarantine.service';
import {
  Command,
  CurrentActor,
  Download,
  Read,
  Requires,
} from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { found } from '#platform/http/api-error';
import { ApiUpload, receiveUpload } from '#platform/http/upload';
import { IdParam } from '#platform/http/validation';
import { MB } from '#platform/limits';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import {
  StationeryDto,
  StationeryInputDto,
  TemplateInputDto,
  TemplatePreviewDto,
} from './stationery.dto.js';
import { StationeryService } from './stationery.service.js';
import { TEMPLATE_KEYS, type TemplateKey } from './templates/catalog.js';
import { TemplatePreviews } from './templates/previews.service.js';

const LOGO_BYTES = 5 * MB;

function templateKey(key: string): TemplateKey {
  return found(
    TEMPLATE_KEYS.find((known) => known === key),
    'la plantilla',
  );
}

const ApiTemplateKey = (): MethodDecorator =>
  ApiParam({ name: 'key', enum: TEMPLATE_KEYS, enumName: 'TemplateKey' });

@ApiTags('official')
@Controller('convocatorias/:id')
export class StationeryController {
  constructor(
    private readonly stationery: StationeryService,
    private readonly previews: TemplatePreviews,
    private readonly quarantine: Quarantine,
  ) {}

  /** Reads who issues a call's documents, its logos, its text of appeals and its templates. */
  @Read('official.manage', 'stationery')
  getStationery(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<StationeryDto> {
    return this.stationery.of(actor, id);
  }

  /** Sets a call's authority, signatory and text of appeals, for the documents still to come. */
  @Put('stationery')
  @Requires('official.manage')
  async updateStationery(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: StationeryInputDto,
    @SeenStamp() seen: Seen,
  ): Promise<StationeryDto> {
    await this.stationery.update(actor, id, input, seen);
    return this.stationery.of(actor, id);
  }

  /** Adds a logo to the head of a call's documents. */
  @Post('logos')
  @Requires('official.manage')
  @ApiUpload()
  async uploadCallLogo(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Req() request: Request,
  ): Promise<StationeryDto> {
    await this.stationery.addLogo(actor, id, async () => {
      const file = await receiveUpload(request, LOGO_BYTES);
      await this.quarantine.requireClean(file.buffer);
      return file;
    });
    return this.stationery.of(actor, id);
  }

  /** One of a call's logos, as a PNG. */
  @Download('official.manage', 'logos/:digest')
  downloadCallLogo(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Param('digest') digest: string,
  ): Promise<StreamableFile> {
    return this.stationery.logo(actor, id, digest);
  }

  /** Takes a logo off the documents still to come. */
  @Delete('logos/:digest')
  @HttpCode(204)
  @Requires('official.manage')
  removeCallLogo(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Param('digest') digest: string,
  ): Promise<void> {
    return this.stationery.removeLogo(actor, id, digest);
  }

  /** Rewrites one of a call's templates. An unknown variable is refused. */
  @Put('templates/:key')
  @Requires('official.manage')
  @ApiTemplateKey()
  async updateTemplate(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Param('key') key: string,
    @Body() { text }: TemplateInputDto,
    @SeenStamp() seen: Seen,
  ): Promise<StationeryDto> {
    await this.stationery.setTemplate(actor, id, templateKey(key), text, seen);
    return this.stationery.of(actor, id);
  }

  /** Fills a template with the call's real data. It stores nothing. */
  @Command('official.manage', 'templates/:key/preview')
  @ApiTemplateKey()
  previewTemplate(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Param('key') key: string,
    @Body() { text }: TemplateInputDto,
  ): Promise<TemplatePreviewDto> {
    return this.previews.preview(actor, id, templateKey(key), text);
  }
}
