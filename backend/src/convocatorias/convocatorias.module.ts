import { Module } from '@nestjs/common';
import { DeadlinesModule } from '../deadlines/deadlines.module.js';
import { ConvocatoriaViews } from './convocatoria-views.service.js';
import { ConvocatoriasController } from './convocatorias.controller.js';
import { ConvocatoriasService } from './convocatorias.service.js';
import { ProjectTypesController } from './project-types.controller.js';
import { ProjectTypesService } from './project-types.service.js';
import { RubricsController } from './rubrics/rubrics.controller.js';
import { RubricsService } from './rubrics/rubrics.service.js';

const services = [ConvocatoriasService, ConvocatoriaViews, ProjectTypesService, RubricsService];

@Module({
  imports: [DeadlinesModule],
  controllers: [ConvocatoriasController, ProjectTypesController, RubricsController],
  providers: services,
  exports: services,
})
export class ConvocatoriasModule {}
