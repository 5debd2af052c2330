import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { EntityManager } from 'typeorm';
import { convocatoriaAndDay } from '#model/convocatorias/convocatoria-and-day';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { chosenColumns, type ExportColumn } from '#platform/tables/column-choice';
import type { ExportOptionsDto } from '#platform/tables/export-options.dto';
import { sendTable, type TableContent } from '#platform/tables/send-table';

interface List<Row> {
  name: string;
  /** The call that it is limited to, if the query does not name it. */
  convocatoriaId?: number;
  /** It shows figures that were only tried. */
  isTrial?: boolean;
  columns: (zone: string) => ExportColumn<Row>[];
  rows: TableContent<Row>['rows'];
}

@Injectable()
export class ListExports {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  async send<Row>(
    actor: Actor,
    response: Response,
    options: ExportOptionsDto & { convocatoriaId?: number },
    { name, convocatoriaId = options.convocatoriaId, isTrial, columns, rows }: List<Row>,
  ): Promise<void> {
    const about = await convocatoriaAndDay(this.db, actor, this.clock.zone, convocatoriaId);
    await sendTable(response, options.format, {
      name,
      about: isTrial ? ['simulación', ...about] : about,
      rows,
      columns: chosenColumns(columns(this.clock.zone), options.columns),
    });
  }
}
