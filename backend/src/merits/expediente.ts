import { Injectable } from '@nestjs/common';
import type { ConvocatoriaFolder, ExpedientePart } from '#files/expediente-archive';
import { meritColumns, meritRows } from './columns.js';
import { MeritViews } from './merit-views.service.js';

@Injectable()
export class MeritExpediente implements ExpedientePart {
  constructor(private readonly views: MeritViews) {}

  async ofConvocatoria({ archive, actor, convocatoria }: ConvocatoriaFolder): Promise<void> {
    const rows = meritRows(await this.views.ofConvocatoria(actor, convocatoria.id));
    if (rows.length > 0)
      await archive.table('proyectos/meritos', { name: 'meritos', rows, columns: meritColumns() });
  }
}
