import { Body, Controller, Query, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { EntityManager } from 'typeorm';
import { FilesService } from '#files/files.service';
import { Command, CurrentActor, Download, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { found } from '#platform/http/api-error';
import { ReasonDto } from '#platform/http/common.dto';
import { ApiUpload } from '#platform/http/upload';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { byId, everyPage } from '#reports/exports/every-page';
import { ListExports } from '#reports/exports/list-exports.service';
import { EndorsementAnswers } from './answers.service.js';
import { endorsementColumns } from './columns.js';
import { overseenEndorsement } from './endorsement-case.js';
import { EndorsementViews } from './endorsement-views.service.js';
import {
  EndorsementDto,
  EndorsementExportDto,
  EndorsementPageDto,
  EndorsementQueryDto,
  RecordEndorsementDto,
} from './endorsement.dto.js';
import { EndorsementReminders } from './reminders.service.js';

/** What a project's authors and staff see and do. */
@ApiTags('endorsements')
@Controller()
export class EndorsementsController {
  constructor(
    private readonly db: EntityManager,
    private readonly views: EndorsementViews,
    private readonly answers: EndorsementAnswers,
    private readonly reminders: EndorsementReminders,
    private readonly files: FilesService,
    private readonly exports: ListExports,
  ) {}

  /** Lists who has been asked to endorse a project, and what each has answered. */
  @Read('proyectos.read', 'proyectos/:id/endorsements')
  listProjectEndorsements(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
  ): Promise<EndorsementDto[]> {
    return this.views.ofProject(actor, id);
  }

  /** Searches the endorsements of the projects that are in the running. */
  @Read('endorsements.manage', 'endorsements')
  listEndorsements(
    @CurrentActor() actor: Actor,
    @Query() filters: EndorsementQueryDto,
  ): Promise<EndorsementPageDto> {
    return this.views.list(actor, filters);
  }

  /** The same search, whole, as a spreadsheet. */
  @Download('endorsements.manage', 'exports/endorsements')
  async exportEndorsements(
    @CurrentActor() actor: Actor,
    @Query() query: EndorsementExportDto,
    @Res() response: Response,
  ): Promise<void> {
    const rows = await everyPage((page) => this.views.list(actor, { ...query, ...page }), byId);
    await this.exports.send(actor, response, query, {
      name: 'vistos-buenos',
      columns: endorsementColumns,
      rows,
    });
  }

  /** Sends a reminder, with a new link. Each party gets one a day at most. */
  @Command('proyectos.write', 'endorsements/:id/remind')
  async remindEndorsement(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
  ): Promise<EndorsementDto> {
    await this.reminders.remind(actor, id);
    return this.views.one(actor, id);
  }

  /** Records an answer from a signed document. One that replaces a refusal has a new id. */
  @Command('endorsements.manage', 'endorsements/:id/record')
  async recordEndorsement(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: RecordEndorsementDto,
    @SeenStamp() seen: Seen,
  ): Promise<EndorsementDto> {
    return this.views.one(actor, await this.answers.record(actor, id, input, seen));
  }

  /** Keeps the signed document beside the answer that was recorded from it. */
  @Command('endorsements.manage', 'endorsements/:id/document')
  @ApiUpload()
  async attachEndorsementDocument(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Req() request: Request,
  ): Promise<EndorsementDto> {
    await this.answers.attach(actor, id, () => this.files.receive(request));
    return this.views.one(actor, id);
  }

  /** Downloads that document. */
  @Download('proyectos.read', 'endorsements/:id/document')
  async downloadEndorsementDocument(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Res() response: Response,
  ): Promise<void> {
    const { file } = await overseenEndorsement(this.db, actor, id);
    await this.files.send(found(file, 'el documento'), response);
  }

  /** Lets the project do without it. */
  @Command('endorsements.manage', 'endorsements/:id/dispense')
  async dispenseEndorsement(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { reason }: ReasonDto,
    @SeenStamp() seen: Seen,
  ): Promise<EndorsementDto> {
    return this.views.one(actor, await this.answers.dispense(actor, id, reason, seen));
  }

  /** Sets an answer aside and asks again, under a new id. */
  @Command('endorsements.manage', 'endorsements/:id/reopen')
  async reopenEndorsement(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { reason }: ReasonDto,
    @SeenStamp() seen: Seen,
  ): Promise<EndorsementDto> {
    return this.views.one(actor, await this.answers.reopen(actor, id, reason, seen));
  }
}
