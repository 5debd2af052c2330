import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { DataSource } from 'typeorm';
import { convocatoriaAndDay } from '#model/convocatorias/convocatoria-and-day';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { groupedBy } from '#platform/grouped';
import { chosenColumns, type ExportColumn } from '#platform/tables/column-choice';
import type { ExportOptionsDto } from '#platform/tables/export-options.dto';
import { sendTable, type TableContent } from '#platform/tables/send-table';
import { projectColumns } from '#proyectos/list/project-columns';
import type { ColumnGroupDto, ColumnsQueryDto } from './export.dto.js';
import { FIXED_COLUMNS } from './exported-lists.js';

interface List<Row> {
  name: string;
  /** The call that it is limited to. */
  convocatoriaId?: number;
  /** It shows figures that were only tried. */
  isTrial?: boolean;
  columns: (zone: string) => ExportColumn<Row>[];
  rows: TableContent<Row>['rows'];
}

@Injectable()
export class ListExports {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  async columns(actor: Actor, { list, ...scope }: ColumnsQueryDto): Promise<ColumnGroupDto[]> {
    const { zone } = this.clock;
    const columns: ExportColumn<never>[] =
      list === 'proyectos'
        ? await projectColumns(this.database.manager, actor, zone, scope)
        : FIXED_COLUMNS[list](zone);
    return [...groupedBy(columns, ({ group }) => group)].map(([group, some]) => ({
      key: group?.key ?? null,
      title: group?.title ?? 'Datos generales',
      hint: group?.hint ?? null,
      columns: some.map(({ key, header }) => ({ key, header })),
    }));
  }

  async send<Row>(
    actor: Actor,
    response: Response,
    options: ExportOptionsDto,
    { name, convocatoriaId, isTrial, columns, rows }: List<Row>,
  ): Promise<void> {
    const about = await convocatoriaAndDay(
      this.database.manager,
      actor,
      this.clock.zone,
      convocatoriaId,
    );
    await sendTable(response, options.format, {
      name,
      about: isTrial ? ['simulación', ...about] : about,
      rows,
      columns: chosenColumns(columns(this.clock.zone), options.columns),
    });
  }
}
