import { Module } from '@nestjs/common';
import { ConvocatoriasModule } from '#convocatorias/convocatorias.module';
import { EndorsementsModule } from '#endorsements/endorsements.module';
import { FilesModule } from '#files/files.module';
import { FilingsModule } from '#filings/filings.module';
import { ProyectosModule } from '#proyectos/proyectos.module';
import { ReportsModule } from '#reports/reports.module';
import { ResolucionesModule } from '#resoluciones/resoluciones.module';
import { SubsanacionesModule } from '#subsanaciones/subsanaciones.module';
import { CertificateIssuing } from './certificates/certificate-issuing.service.js';
import { CertificatesController } from './certificates/certificates.controller.js';
import { CertificatesService } from './certificates/certificates.service.js';
import { ChangeEffects } from './changes/change-effects.service.js';
import { ChangesController } from './changes/changes.controller.js';
import { ChangesService } from './changes/changes.service.js';
import { DeliveriesController } from './deliveries/deliveries.controller.js';
import { DeliveriesService } from './deliveries/deliveries.service.js';
import { DeliveryReview } from './deliveries/delivery-review.service.js';
import { DeliverySchedule } from './deliveries/delivery-schedule.service.js';
import { DeliveryViews } from './deliveries/delivery-views.service.js';
import { EjecucionExpediente } from './expediente.js';
import { ExecutionHome } from './home/execution-home.service.js';
import { ExecutionOverview } from './home/execution-overview.service.js';
import { ExecutionController } from './home/execution.controller.js';
import { HoursController } from './hours/hours.controller.js';
import { HoursService } from './hours/hours.service.js';
import { JustificationArrangements } from './justification/arrangements.service.js';
import { DueDayController } from './justification/due-day.controller.js';
import { ExpenseImport } from './justification/expense-import.service.js';
import { JustificationViews } from './justification/justification-views.service.js';
import { JustificationController } from './justification/justification.controller.js';
import { JustificationService } from './justification/justification.service.js';
import { ReviewController } from './justification/review.controller.js';
import { ReviewService } from './justification/review.service.js';
import { LedgerStandings } from './money/ledger-standings.service.js';
import { LedgerViews } from './money/ledger-views.service.js';
import { LedgerController } from './money/ledger.controller.js';
import { PaymentImport } from './money/payment-import.service.js';
import { PaymentsService } from './money/payments.service.js';
import { PlanController } from './plan/plan.controller.js';
import { PlanService } from './plan/plan.service.js';

const services = [
  JustificationService,
  JustificationArrangements,
  ReviewService,
  CertificatesService,
  CertificateIssuing,
  HoursService,
  PlanService,
  ChangesService,
  DeliveriesService,
  DeliveryReview,
  PaymentsService,
  ExecutionHome,
];

@Module({
  imports: [
    ConvocatoriasModule,
    EndorsementsModule,
    FilesModule,
    FilingsModule,
    ProyectosModule,
    ReportsModule,
    ResolucionesModule,
    SubsanacionesModule,
  ],
  controllers: [
    CertificatesController,
    ChangesController,
    DeliveriesController,
    DueDayController,
    ExecutionController,
    HoursController,
    JustificationController,
    LedgerController,
    PlanController,
    ReviewController,
  ],
  providers: [
    ...services,
    ChangeEffects,
    DeliverySchedule,
    DeliveryViews,
    ExecutionOverview,
    ExpenseImport,
    JustificationViews,
    LedgerStandings,
    LedgerViews,
    PaymentImport,
    EjecucionExpediente,
  ],
  exports: services,
})
export class EjecucionModule {}
