import { Module } from '@nestjs/common';
import { FilesModule } from '#files/files.module';
import { DashboardController } from './dashboard/dashboard.controller.js';
import { OverviewService } from './dashboard/overview.service.js';
import { StatsService } from './dashboard/stats.service.js';
import { ExpedienteBuilder } from './expediente/expediente-builder.service.js';
import { ExpedientesController } from './expediente/expedientes.controller.js';
import { Expedientes } from './expediente/expedientes.service.js';
import { ListExports } from './exports/list-exports.service.js';
import { ReportsController } from './figures/reports.controller.js';
import { ReportsService } from './figures/reports.service.js';
import { VerificationController } from './verification.controller.js';

@Module({
  imports: [FilesModule],
  controllers: [
    DashboardController,
    ReportsController,
    ExpedientesController,
    VerificationController,
  ],
  providers: [
    StatsService,
    OverviewService,
    ReportsService,
    ListExports,
    Expedientes,
    ExpedienteBuilder,
  ],
  exports: [ListExports],
})
export class ReportsModule {}
