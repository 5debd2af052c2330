import { Module } from '@nestjs/common';
import { ConvocatoriasModule } from '#convocatorias/convocatorias.module';
import { EjecucionModule } from '#ejecucion/ejecucion.module';
import { EvaluationsModule } from '#evaluations/evaluations.module';
import { FilesModule } from '#files/files.module';
import { FilingsModule } from '#filings/filings.module';
import { ProyectosModule } from '#proyectos/proyectos.module';
import { RbacModule } from '#rbac/rbac.module';
import { ResolucionesModule } from '#resoluciones/resoluciones.module';
import { SubsanacionesModule } from '#subsanaciones/subsanaciones.module';
import { UsersModule } from '#users/users.module';
import { DashboardController } from './dashboard/dashboard.controller.js';
import { OverviewService } from './dashboard/overview.service.js';
import { ResolutionTasks } from './dashboard/resolution-tasks.service.js';
import { StatsService } from './dashboard/stats.service.js';
import { TasksService } from './dashboard/tasks.service.js';
import { ExpedienteBuilder } from './expediente/expediente-builder.service.js';
import { ExpedientesController } from './expediente/expedientes.controller.js';
import { Expedientes } from './expediente/expedientes.service.js';
import { AdministrationExportsController } from './exports/administration-exports.controller.js';
import { ConvocatoriaExportsController } from './exports/convocatoria-exports.controller.js';
import { ListExports } from './exports/list-exports.service.js';
import { ProcedureExportsController } from './exports/procedure-exports.controller.js';
import { ReportsController } from './figures/reports.controller.js';
import { ReportsService } from './figures/reports.service.js';
import { ProjectFolders } from './record/project-folder.service.js';

@Module({
  imports: [
    ConvocatoriasModule,
    EvaluationsModule,
    FilesModule,
    ProyectosModule,
    RbacModule,
    ResolucionesModule,
    EjecucionModule,
    FilingsModule,
    SubsanacionesModule,
    UsersModule,
  ],
  controllers: [
    DashboardController,
    ReportsController,
    AdministrationExportsController,
    ConvocatoriaExportsController,
    ProcedureExportsController,
    ExpedientesController,
  ],
  providers: [
    TasksService,
    ResolutionTasks,
    StatsService,
    OverviewService,
    ReportsService,
    ListExports,
    Expedientes,
    ProjectFolders,
    ExpedienteBuilder,
  ],
  exports: [TasksService],
})
export class ReportsModule {}
