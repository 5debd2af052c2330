import { Module } from '@nestjs/common';
import { ConvocatoriasModule } from '#convocatorias/convocatorias.module';
import { FilesModule } from '#files/files.module';
import { FilingsModule } from '#filings/filings.module';
import { ProyectosModule } from '#proyectos/proyectos.module';
import { ResolucionesModule } from '#resoluciones/resoluciones.module';
import { SubsanacionesModule } from '#subsanaciones/subsanaciones.module';
import { CertificatesController } from './certificates/certificates.controller.js';
import { CertificatesService } from './certificates/certificates.service.js';
import { EjecucionExpediente } from './expediente.js';
import { HoursController } from './hours/hours.controller.js';
import { HoursService } from './hours/hours.service.js';
import { JustificationArrangements } from './justification/arrangements.service.js';
import { DueDayController } from './justification/due-day.controller.js';
import { JustificationViews } from './justification/justification-views.service.js';
import { JustificationController } from './justification/justification.controller.js';
import { JustificationService } from './justification/justification.service.js';
import { ReviewController } from './justification/review.controller.js';
import { ReviewService } from './justification/review.service.js';

const services = [
  JustificationService,
  JustificationArrangements,
  ReviewService,
  CertificatesService,
  HoursService,
];

@Module({
  imports: [
    ConvocatoriasModule,
    FilesModule,
    FilingsModule,
    ProyectosModule,
    ResolucionesModule,
    SubsanacionesModule,
  ],
  controllers: [
    CertificatesController,
    DueDayController,
    HoursController,
    JustificationController,
    ReviewController,
  ],
  providers: [...services, JustificationViews, EjecucionExpediente],
  exports: services,
})
export class EjecucionModule {}
