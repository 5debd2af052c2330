import { Module } from '@nestjs/common';
import { ConvocatoriasModule } from '../convocatorias/convocatorias.module.js';
import { EvaluationsModule } from '../evaluations/evaluations.module.js';
import { ProyectosModule } from '../proyectos/proyectos.module.js';
import { SubsanacionesModule } from '../subsanaciones/subsanaciones.module.js';
import { DashboardController } from './dashboard.controller.js';
import { StatsService } from './stats.service.js';
import { TasksService } from './tasks.service.js';

@Module({
  imports: [EvaluationsModule, ConvocatoriasModule, ProyectosModule, SubsanacionesModule],
  controllers: [DashboardController],
  providers: [TasksService, StatsService],
})
export class ReportsModule {}
