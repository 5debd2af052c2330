import { Injectable } from '@nestjs/common';
import type { ConvocatoriaFolder, ExpedientePart, ProjectFolder } from '#files/expediente-archive';
import { isAuthor } from '#model/proyectos/project.scope';
import { Clock } from '#platform/clock/clock';
import { drawPdf } from '#platform/pdf/pdf-file';
import { noticeColumns } from './notices/columns.js';
import { awaitsFirstOpening, noticesWhere } from './notices/notice-record.js';
import { NoticeViews } from './notices/notice-views.service.js';

@Injectable()
export class OfficialExpediente implements ExpedientePart {
  constructor(
    private readonly views: NoticeViews,
    private readonly clock: Clock,
  ) {}

  async ofProject({ archive, actor, db, project, path }: ProjectFolder): Promise<void> {
    const today = this.clock.dayOf(actor.at);
    const notices = await noticesWhere(db, { projectId: project.id });
    if (notices.some((notice) => !isAuthor(actor, project) || !awaitsFirstOpening(notice, today)))
      await archive.pdf(
        `${path}/notificaciones.pdf`,
        this.views.proof(actor, project.id).then(drawPdf),
      );
  }

  async ofConvocatoria({
    archive,
    actor,
    convocatoria: { id },
  }: ConvocatoriaFolder): Promise<void> {
    const rows = await this.views.ofConvocatoria(actor, id);
    if (rows.length > 0)
      await archive.table('convocatoria/notificaciones', {
        name: 'notificaciones',
        columns: noticeColumns(this.clock.zone),
        rows,
      });
  }
}
