import { Body, Controller, Patch, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { FileDto } from '#files/file.dto';
import { FilesService } from '#files/files.service';
import { FilingDraftDto, SaveFilingDto } from '#filings/filing.dto';
import { Command, CurrentActor, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ApiUpload } from '#platform/http/upload';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { ReviewedVersionDto } from '#platform/saves/version.dto';
import { ProjectResultDto } from '#resoluciones/awards/award.dto';
import { ResultViews } from '#resoluciones/awards/result-views.service';
import { AlegacionAnswers } from './alegacion-answers.service.js';
import { AlegacionViews } from './alegacion-views.service.js';
import { AnswerAlegacionDto, CallAlegacionesDto } from './alegacion.dto.js';
import { AlegacionesService } from './alegaciones.service.js';

@ApiTags('alegaciones')
@Controller()
export class AlegacionesController {
  constructor(
    private readonly alegaciones: AlegacionesService,
    private readonly answers: AlegacionAnswers,
    private readonly views: AlegacionViews,
    private readonly results: ResultViews,
    private readonly files: FilesService,
  ) {}

  /** Reads the draft of a project's alegación. */
  @Read('proyectos.write', 'proyectos/:id/alegacion/draft')
  getAlegacionDraft(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<FilingDraftDto> {
    return this.alegaciones.draft(actor, id);
  }

  /** Saves changes to that draft. */
  @Patch('proyectos/:id/alegacion/draft')
  @Requires('proyectos.write')
  saveAlegacion(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() changes: SaveFilingDto,
  ): Promise<FilingDraftDto> {
    return this.alegaciones.save(actor, id, changes);
  }

  /** Uploads a file. Save its id in an answer to make it part of the alegación. */
  @Post('proyectos/:id/alegacion/files')
  @Requires('proyectos.write')
  @ApiUpload()
  uploadAlegacionFile(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Req() request: Request,
  ): Promise<FileDto> {
    return this.alegaciones.attach(actor, id, () => this.files.receive(request));
  }

  /** Sends the alegación, within its term. */
  @Command('proyectos.write', 'proyectos/:id/alegacion/send')
  async sendAlegacion(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { version }: ReviewedVersionDto,
  ): Promise<ProjectResultDto> {
    await this.alegaciones.send(actor, id, version);
    return this.results.ofProject(actor, id);
  }

  /** Gives up the right to object to the provisional list. */
  @Command('proyectos.write', 'proyectos/:id/alegacion/waive')
  async waiveAlegacion(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<ProjectResultDto> {
    await this.alegaciones.waive(actor, id, seen);
    return this.results.ofProject(actor, id);
  }

  /** Lists a call's alegaciones, and counts the owners who have sent none. */
  @Read('resoluciones.manage', 'convocatorias/:id/alegaciones')
  listAlegaciones(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
  ): Promise<CallAlegacionesDto> {
    return this.views.ofConvocatoria(actor, id);
  }

  /** Upholds or dismisses an alegación, with reasons. */
  @Command('resoluciones.manage', 'alegaciones/:id/answer')
  async answerAlegacion(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: AnswerAlegacionDto,
  ): Promise<ProjectResultDto> {
    return this.results.ofProject(actor, await this.answers.answer(actor, id, input));
  }
}
