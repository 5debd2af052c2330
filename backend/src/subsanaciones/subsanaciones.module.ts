import { Module } from '@nestjs/common';
import { DeadlinesModule } from '../deadlines/deadlines.module.js';
import { ProyectosModule } from '../proyectos/proyectos.module.js';
import { AnswersService } from './answers.service.js';
import { RequestsService } from './requests.service.js';
import { SubsanacionTransitions } from './subsanacion-transitions.service.js';
import { SubsanacionViews } from './subsanacion-views.service.js';
import { SubsanacionesController } from './subsanaciones.controller.js';

const services = [SubsanacionViews, RequestsService, AnswersService];

@Module({
  imports: [DeadlinesModule, ProyectosModule],
  controllers: [SubsanacionesController],
  providers: [...services, SubsanacionTransitions],
  exports: services,
})
export class SubsanacionesModule {}
