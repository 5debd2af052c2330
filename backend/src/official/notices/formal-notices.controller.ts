import { Controller, Query, Res, StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Command, CurrentActor, Download, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { asDocxFile, docxOf } from '#platform/pdf/docx-file';
import { asPdfFile, drawPdf } from '#platform/pdf/pdf-file';
import { ExportOptionsDto } from '#platform/tables/export-options.dto';
import { ListExports } from '#reports/exports/list-exports.service';
import { noticeColumns } from './columns.js';
import { FormalNoticeDto } from './formal-notice.dto.js';
import { NoticeViews } from './notice-views.service.js';
import { NoticeOpenings } from './openings.service.js';

@ApiTags('official')
@Controller()
export class FormalNoticesController {
  constructor(
    private readonly views: NoticeViews,
    private readonly openings: NoticeOpenings,
    private readonly exports: ListExports,
  ) {}

  /** Lists a project's formal notices, with when each was mailed and opened. It opens none. */
  @Read('proyectos.read', 'proyectos/:id/notifications')
  listFormalNotices(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
  ): Promise<FormalNoticeDto[]> {
    return this.views.ofProject(actor, id);
  }

  /** Records that the caller has opened a notice, which starts its term if that runs from access. */
  @Command('proyectos.write', 'proyectos/:id/notifications/:noticeId/open')
  async openFormalNotice(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('noticeId') noticeId: number,
  ): Promise<FormalNoticeDto[]> {
    await this.openings.open(actor, id, noticeId);
    return this.views.ofProject(actor, id);
  }

  /** A notice with the proof of its delivery, as a PDF. */
  @Download('proyectos.read', 'proyectos/:id/notifications/:noticeId/pdf')
  async downloadNoticeProof(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('noticeId') noticeId: number,
  ): Promise<StreamableFile> {
    return asPdfFile(
      await drawPdf(await this.views.proof(actor, id, noticeId)),
      `notificacion-${noticeId}`,
    );
  }

  /** The same, as a DOCX. */
  @Download('official.manage', 'proyectos/:id/notifications/:noticeId/docx')
  async downloadNoticeDocx(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('noticeId') noticeId: number,
  ): Promise<StreamableFile> {
    return asDocxFile(
      await docxOf(await this.views.proof(actor, id, noticeId)),
      `notificacion-${noticeId}`,
    );
  }

  /** A call's formal notices, a row for each addressee, as a spreadsheet. */
  @Download('official.manage', 'exports/convocatorias/:id/notifications')
  async exportFormalNotices(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() query: ExportOptionsDto,
    @Res() response: Response,
  ): Promise<void> {
    const rows = await this.views.ofConvocatoria(actor, id);
    await this.exports.send(actor, response, query, {
      name: 'notificaciones',
      convocatoriaId: id,
      columns: noticeColumns,
      rows,
    });
  }
}
