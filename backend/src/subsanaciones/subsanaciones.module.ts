import { Module } from '@nestjs/common';
import { DeadlinesModule } from '#deadlines/deadlines.module';
import { ProyectosModule } from '#proyectos/proyectos.module';
import { AnswersService } from './answers.service.js';
import { ClosingService } from './closing.service.js';
import { RequestsController } from './request/requests.controller.js';
import { RequestsService } from './request/requests.service.js';
import { SubsanacionTransitions } from './subsanacion-transitions.service.js';
import { SubsanacionViews } from './subsanacion-views.service.js';
import { SubsanacionesController } from './subsanaciones.controller.js';
import { ExtensionsController } from './terms/extensions.controller.js';
import { ExtensionsService } from './terms/extensions.service.js';
import { SubsanacionReminders } from './terms/request-reminders.service.js';
import { TermUpkeep } from './terms/term-upkeep.service.js';
import { Verdicts } from './verdicts.service.js';

const services = [
  SubsanacionViews,
  RequestsService,
  AnswersService,
  ExtensionsService,
  SubsanacionTransitions,
  Verdicts,
];

@Module({
  imports: [DeadlinesModule, ProyectosModule],
  controllers: [RequestsController, SubsanacionesController, ExtensionsController],
  providers: [...services, ClosingService, TermUpkeep, SubsanacionReminders],
  exports: services,
})
export class SubsanacionesModule {}
