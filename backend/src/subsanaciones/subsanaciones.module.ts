import { Module } from '@nestjs/common';
import { EndorsementsModule } from '#endorsements/endorsements.module';
import { ProyectosModule } from '#proyectos/proyectos.module';
import { ReportsModule } from '#reports/reports.module';
import { AnswersService } from './answers.service.js';
import { ClosingService } from './closing.service.js';
import { SubsanacionExpediente } from './expediente.js';
import { SubsanacionExportsController } from './exports/exports.controller.js';
import { RequestsController } from './request/requests.controller.js';
import { RequestsService } from './request/requests.service.js';
import { SubsanacionTransitions } from './subsanacion-transitions.service.js';
import { SubsanacionViews } from './subsanacion-views.service.js';
import { SubsanacionesController } from './subsanaciones.controller.js';
import { ExtensionsController } from './terms/extensions.controller.js';
import { ExtensionsService } from './terms/extensions.service.js';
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
  imports: [ProyectosModule, EndorsementsModule, ReportsModule],
  controllers: [
    RequestsController,
    SubsanacionesController,
    ExtensionsController,
    SubsanacionExportsController,
  ],
  providers: [...services, ClosingService, SubsanacionExpediente],
  exports: services,
})
export class SubsanacionesModule {}
