import { Controller, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager } from 'typeorm';
import { CurrentActor, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { groupedBy } from '#platform/grouped';
import { ColumnGroupDto, ColumnsQueryDto } from './export-columns.dto.js';
import { EXPORTS } from './steps.js';

@ApiTags('exports')
@Controller()
export class ExportColumnsController {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  /** The columns that a list's export can have. */
  @Read('exports.columns', 'exports/columns')
  async listExportColumns(
    @CurrentActor() actor: Actor,
    @Query() { list, ...filters }: ColumnsQueryDto,
  ): Promise<ColumnGroupDto[]> {
    const columns = await EXPORTS.get(list)?.(this.clock.zone, {
      db: this.db,
      actor,
      ...filters,
    });
    return [...groupedBy(columns ?? [], ({ group }) => group)].map(([group, some]) => ({
      key: group?.key ?? null,
      title: group?.title ?? 'Datos generales',
      hint: group?.hint ?? null,
      columns: some.map(({ key, header }) => ({ key, header })),
    }));
  }
}
