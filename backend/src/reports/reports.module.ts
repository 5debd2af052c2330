import { Module } from '@nestjs/common';
import { ConvocatoriasModule } from '../convocatorias/convocatorias.module.js';
import { EvaluationsModule } from '../evaluations/evaluations.module.js';
import { ProyectosModule } from '../proyectos/proyectos.module.js';
import { ResolucionesModule } from '../resoluciones/resoluciones.module.js';
import { SubsanacionesModule } from '../subsanaciones/subsanaciones.module.js';
import { DashboardController } from './dashboard.controller.js';
import { ResolutionTasks } from './resolution-tasks.service.js';
import { StatsService } from './stats.service.js';
import { TasksService } from './tasks.service.js';

@Module({
  imports: [
    EvaluationsModule,
    ConvocatoriasModule,
    ProyectosModule,
    SubsanacionesModule,
    ResolucionesModule,
  ],
  controllers: [DashboardController],
  providers: [TasksService, ResolutionTasks, StatsService],
})
export class ReportsModule {}
