import { Controller, Query, Res, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { CurrentActor, Download, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { ExportOptionsDto } from '#platform/tables/export-options.dto';
import { sendTable } from '#platform/tables/send-table';
import { CallHoursDto } from './hours.dto.js';
import { HoursService } from './hours.service.js';

@ApiTags('awards')
@Controller('convocatorias/:id/hours')
export class HoursController {
  constructor(private readonly hours: HoursService) {}

  /** Lists the weekly hours that a call's awards grant, by centre and person. */
  @Read('resoluciones.manage')
  getHours(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<CallHoursDto> {
    return this.hours.of(actor, id);
  }

  /** The hours that a call's awards grant, as a PDF. */
  @Download('resoluciones.manage', 'pdf')
  downloadHours(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<StreamableFile> {
    return this.hours.pdf(actor, id);
  }

  /** The hours that a call's awards grant, as a spreadsheet. It is XLSX by default. */
  @Download('resoluciones.manage', 'export')
  async exportHours(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() { format = 'xlsx', columns }: ExportOptionsDto,
    @Res() response: Response,
  ): Promise<void> {
    await sendTable(response, format, await this.hours.table(actor, id, columns));
  }
}
