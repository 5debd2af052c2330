import { Body, Controller, HttpCode, Param, Put, Query, Res } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { FilesService } from '#files/files.service';
import { MEETING_KINDS, type MeetingKind } from '#model/committee/meeting.entity';
import { CurrentActor, Download, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { found } from '#platform/http/api-error';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { TableFormatDto } from '#platform/tables/export-options.dto';
import { sendProjectFile } from '#proyectos/blind/send-project-file';
import { ListExports } from '#reports/exports/list-exports.service';
import { committeeColumns } from './columns.js';
import { CommitteeProjects } from './committee-projects.service.js';
import { CommitteeTable } from './committee-table.service.js';
import {
  CommitteeMembersDto,
  CommitteeProjectDto,
  CommitteeRefDto,
  CommitteeTableDto,
  MeetingDto,
  RecordedMeetingDto,
} from './committee.dto.js';
import { CommitteeService } from './committee.service.js';

function meetingKind(kind: string): MeetingKind {
  return found(
    MEETING_KINDS.find((known) => known === kind),
    'la sesión',
  );
}

@ApiTags('committee')
@Controller()
export class CommitteeController {
  constructor(
    private readonly table: CommitteeTable,
    private readonly projects: CommitteeProjects,
    private readonly committee: CommitteeService,
    private readonly exports: ListExports,
    private readonly files: FilesService,
  ) {}

  /** Lists the calls under way on whose committee the caller sits. */
  @Read('committee.read', 'my-committees')
  listMyCommittees(@CurrentActor() actor: Actor): Promise<CommitteeRefDto[]> {
    return this.table.callsOf(actor);
  }

  /** The committee's table of a call, for the staff and, from its close, for its members. */
  @Read('committee.read', 'convocatorias/:id/committee')
  getCommitteeTable(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
  ): Promise<CommitteeTableDto> {
    return this.table.of(actor, id);
  }

  /** The same table, as a spreadsheet. */
  @Download('committee.read', 'exports/convocatorias/:id/committee')
  async exportCommitteeTable(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() query: TableFormatDto,
    @Res() response: Response,
  ): Promise<void> {
    const { rows, types } = await this.table.of(actor, id);
    await this.exports.send(actor, response, query, {
      name: 'comision',
      convocatoriaId: id,
      columns: () => committeeColumns(types),
      rows,
    });
  }

  /** One project of that table: its application, and its readings with no names. */
  @Read('committee.read', 'convocatorias/:id/committee/proyectos/:projectId')
  getCommitteeProject(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('projectId') projectId: number,
  ): Promise<CommitteeProjectDto> {
    return this.projects.detail(actor, id, projectId);
  }

  /** A file of that application. Under blind review a member gets a copy with no metadata, or 409. */
  @Download('committee.read', 'convocatorias/:id/committee/proyectos/:projectId/files/:fileId')
  async downloadCommitteeFile(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('projectId') projectId: number,
    @IdParam('fileId') fileId: number,
    @Res() response: Response,
  ): Promise<void> {
    await sendProjectFile(
      this.files,
      await this.projects.file(actor, id, projectId, fileId),
      response,
    );
  }

  /** Sets who sits on a call's committee, and with which accounts. */
  @Put('convocatorias/:id/committee/members')
  @HttpCode(204)
  @Requires('resoluciones.manage')
  updateCommitteeMembers(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { committee }: CommitteeMembersDto,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.committee.setMembers(actor, id, committee, seen);
  }

  /** Records the session that the acta of the next provisional or final list will state. */
  @Put('convocatorias/:id/committee/meetings/:kind')
  @HttpCode(204)
  @Requires('resoluciones.manage')
  @ApiParam({ name: 'kind', enum: MEETING_KINDS, enumName: 'MeetingKind' })
  updateMeeting(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Param('kind') kind: string,
    @Body() meeting: MeetingDto,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.committee.setMeeting(actor, id, meetingKind(kind), meeting, seen);
  }

  /** Reads that session. */
  @Read('resoluciones.manage', 'convocatorias/:id/committee/meetings/:kind')
  @ApiParam({ name: 'kind', enum: MEETING_KINDS, enumName: 'MeetingKind' })
  getMeeting(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Param('kind') kind: string,
  ): Promise<RecordedMeetingDto> {
    return this.committee.meeting(actor, id, meetingKind(kind));
  }
}
