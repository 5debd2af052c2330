import { Body, Controller, Post, Query, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { ExecutionHome } from '#ejecucion/home/execution-home.service';
import { ExecutionDto } from '#ejecucion/home/execution.dto';
import {
  Command,
  CurrentActor,
  Download,
  Read,
  Requires,
} from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ReasonDto } from '#platform/http/common.dto';
import { IdParam } from '#platform/http/validation';
import { ImportOptionsDto, ImportResultDto } from '#platform/imports/import.dto';
import { ApiImport, receiveImport } from '#platform/imports/receive-import';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { ExportOptionsDto, TableFormatDto } from '#platform/tables/export-options.dto';
import { ListExports } from '#reports/exports/list-exports.service';
import { entryColumns, LEDGER_COLUMNS, TREASURY_COLUMNS } from './ledger-columns.js';
import { LedgerViews } from './ledger-views.service.js';
import { LedgerDto, PaymentDto } from './ledger.dto.js';
import { PaymentImport } from './payment-import.service.js';
import { PaymentsService } from './payments.service.js';

@ApiTags('execution')
@Controller()
export class LedgerController {
  constructor(
    private readonly views: LedgerViews,
    private readonly payments: PaymentsService,
    private readonly importing: PaymentImport,
    private readonly home: ExecutionHome,
    private readonly exports: ListExports,
  ) {}

  /** A call's money, with a line for each centre of each funded project. */
  @Read('resoluciones.manage', 'convocatorias/:id/ledger')
  getLedger(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<LedgerDto> {
    return this.views.ofConvocatoria(actor, id);
  }

  /** The same lines, as a spreadsheet. */
  @Download('resoluciones.manage', 'convocatorias/:id/ledger/export')
  async exportLedger(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() options: ExportOptionsDto,
    @Res() response: Response,
  ): Promise<void> {
    const { items: rows } = await this.views.ofConvocatoria(actor, id);
    await this.exports.send(actor, response, options, {
      name: 'cuentas',
      convocatoriaId: id,
      columns: () => LEDGER_COLUMNS,
      rows,
    });
  }

  /** What is to pay, for the treasury. With its days filled in, the file can be imported. */
  @Download('resoluciones.manage', 'convocatorias/:id/ledger/treasury')
  async exportTreasury(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() options: TableFormatDto,
    @Res() response: Response,
  ): Promise<void> {
    const rows = (await this.views.ofConvocatoria(actor, id)).items.filter(
      ({ toPay }) => toPay > 0,
    );
    await this.exports.send(actor, response, options, {
      name: 'pagos pendientes',
      convocatoriaId: id,
      columns: () => TREASURY_COLUMNS,
      rows,
    });
  }

  /** Every payment, refund and reversal of a call, as a spreadsheet. */
  @Download('resoluciones.manage', 'convocatorias/:id/ledger/entries')
  async exportLedgerEntries(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() options: TableFormatDto,
    @Res() response: Response,
  ): Promise<void> {
    await this.exports.send(actor, response, options, {
      name: 'apuntes',
      convocatoriaId: id,
      columns: entryColumns,
      rows: await this.views.entriesOf(actor, id),
    });
  }

  /** Imports payments and refunds from a CSV or XLSX file, by registry number and centre code. */
  @Post('convocatorias/:id/payments/import')
  @Requires('resoluciones.manage')
  @ApiImport()
  async importPayments(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Req() request: Request,
  ): Promise<ImportResultDto> {
    return this.importing.import(actor, id, await receiveImport(request, ImportOptionsDto));
  }

  /** Records a payment to one of a project's centres, or a refund from it. Sent twice, it is entered once. */
  @Command('resoluciones.manage', 'proyectos/:id/payments')
  async recordPayment(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: PaymentDto,
    @SeenStamp() seen: Seen,
  ): Promise<ExecutionDto> {
    await this.payments.record(actor, id, input, seen);
    return this.home.of(actor, id);
  }

  /** Cancels an entry with another. No entry is ever edited. */
  @Command('resoluciones.manage', 'proyectos/:id/payments/:entryId/reverse')
  async reversePayment(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('entryId') entryId: number,
    @Body() { reason }: ReasonDto,
  ): Promise<ExecutionDto> {
    await this.payments.reverse(actor, id, entryId, reason);
    return this.home.of(actor, id);
  }
}
