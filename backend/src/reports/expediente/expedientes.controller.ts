import { Body, Controller, Delete, HttpCode, Post, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import {
  BackgroundPoll,
  CurrentActor,
  Download,
  Read,
  Requires,
} from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { type CallRecordDto, StartRecordDto } from './expediente.dto.js';
import { Expedientes } from './expedientes.service.js';

@ApiTags('files')
@Controller('files/exports')
export class ExpedientesController {
  constructor(private readonly records: Expedientes) {}

  /** The caller's exports with their progress, newest first. */
  @Read('files.manage')
  @BackgroundPoll()
  listCallRecords(@CurrentActor() actor: Actor): Promise<CallRecordDto[]> {
    return this.records.list(actor);
  }

  /** Starts making a ZIP of a call's expediente, unless that is under way. */
  @Post()
  @HttpCode(202)
  @Requires('files.manage')
  startCallRecord(
    @CurrentActor() actor: Actor,
    @Body() { convocatoriaId }: StartRecordDto,
  ): Promise<CallRecordDto> {
    return this.records.start(actor, convocatoriaId);
  }

  /** A finished export's ZIP. */
  @Download('files.manage', ':id/zip')
  downloadCallRecord(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Res() response: Response,
  ): Promise<void> {
    return this.records.download(actor, id, response);
  }

  /** Cancels an export, or deletes its ZIP. */
  @Delete(':id')
  @HttpCode(204)
  @Requires('files.manage')
  discardCallRecord(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<void> {
    return this.records.discard(actor, id);
  }
}
