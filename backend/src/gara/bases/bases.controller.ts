import { Body, Controller, Put, Query, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { FilesService } from '#files/files.service';
import { ProviderChoiceDto } from '#gara/providers/providers.dto';
import { Command, CurrentActor, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ApiUpload } from '#platform/http/upload';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { BasesDrafts } from './bases-drafts.service.js';
import { BasesReadings } from './bases-readings.service.js';
import {
  type BasesFileDto,
  DraftFromBasesDto,
  type FromBasesDto,
  ReadingChoicesDto,
} from './bases.dto.js';

@ApiTags('gara')
@Controller('gara')
export class BasesController {
  constructor(
    private readonly readings: BasesReadings,
    private readonly drafts: BasesDrafts,
    private readonly files: FilesService,
  ) {}

  /** Whether Gara can read bases for the caller, and what it found in their last ones. */
  @Read('convocatorias.manage', 'bases')
  getBasesReading(@CurrentActor() actor: Actor): Promise<FromBasesDto> {
    return this.readings.get(actor);
  }

  /** Sends the text of a PDF, DOCX or ODT to the provider named, which must be the one in use. 424 if it fails. */
  @Command('convocatorias.manage', 'bases')
  @ApiUpload()
  readBases(
    @CurrentActor() actor: Actor,
    @Query() { provider }: ProviderChoiceDto,
    @Req() request: Request,
  ): Promise<FromBasesDto> {
    return this.readings.read(actor, provider, () => this.files.receive(request));
  }

  /** Sets the title, and which findings to leave out. */
  @Put('bases')
  @Requires('convocatorias.manage')
  chooseFindings(
    @CurrentActor() actor: Actor,
    @Body() choices: ReadingChoicesDto,
    @SeenStamp() seen: Seen,
  ): Promise<FromBasesDto> {
    return this.readings.choose(actor, choices, seen);
  }

  /** Makes a draft call of the findings, with its types, its rubrics and the document. It publishes nothing. */
  @Command('convocatorias.manage', 'bases/draft')
  async createFromBases(
    @CurrentActor() actor: Actor,
    @Body() { calendarId }: DraftFromBasesDto,
    @SeenStamp() seen: Seen,
  ): Promise<FromBasesDto> {
    await this.drafts.create(actor, calendarId, seen);
    return this.readings.get(actor);
  }

  /** Says of each document of a call's bases what Gara cannot read. */
  @Read('convocatorias.manage', 'convocatorias/:id/files')
  listBasesLegibility(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
  ): Promise<BasesFileDto[]> {
    return this.readings.legibility(actor, id);
  }
}
