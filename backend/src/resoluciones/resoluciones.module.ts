import { Module } from '@nestjs/common';
import { ConvocatoriasModule } from '#convocatorias/convocatorias.module';
import { EvaluationsModule } from '#evaluations/evaluations.module';
import { FilesModule } from '#files/files.module';
import { FilingsModule } from '#filings/filings.module';
import { MeritsModule } from '#merits/merits.module';
import { ProyectosModule } from '#proyectos/proyectos.module';
import { ReportsModule } from '#reports/reports.module';
import { SubsanacionesModule } from '#subsanaciones/subsanaciones.module';
import { AlegacionAnswers } from './alegaciones/alegacion-answers.service.js';
import { AlegacionViews } from './alegaciones/alegacion-views.service.js';
import { AlegacionesController } from './alegaciones/alegaciones.controller.js';
import { AlegacionesService } from './alegaciones/alegaciones.service.js';
import { AcceptanceService } from './awards/acceptance.service.js';
import { AwardsController } from './awards/awards.controller.js';
import { ConvocatoriaAwardsController } from './awards/convocatoria-awards.controller.js';
import { ConvocatoriaAwards } from './awards/convocatoria-awards.service.js';
import { RectificationService } from './awards/rectification.service.js';
import { ReformulatedAwards } from './awards/reformulated-awards.service.js';
import { ReserveService } from './awards/reserve.service.js';
import { ResultViews } from './awards/result-views.service.js';
import { ResolucionExpediente } from './expediente.js';
import { ResolucionExportsController } from './exports/exports.controller.js';
import { ListDocuments } from './lists/list-documents.service.js';
import { ListEffects } from './lists/list-effects.service.js';
import { ListNotices } from './lists/list-notices.service.js';
import { AttestationsController } from './lists/attestations.controller.js';
import { Attestations } from './lists/attestations.service.js';
import { ListSheets } from './lists/list-sheets.service.js';
import { ListSpecimens } from './lists/list-specimens.service.js';
import { ListViews } from './lists/list-views.service.js';
import { ListsController } from './lists/lists.controller.js';
import { PublicationController } from './lists/publication.controller.js';
import { PublicationService } from './lists/publication.service.js';
import { CreditTransfers } from './ranking/credit-transfers.service.js';
import { RankingController } from './ranking/ranking.controller.js';
import { RankingService } from './ranking/ranking.service.js';
import { StruckLines } from './ranking/struck-lines.service.js';

const services = [
  StruckLines,
  PublicationService,
  AlegacionesService,
  AlegacionAnswers,
  AcceptanceService,
  ReserveService,
  AlegacionViews,
  ConvocatoriaAwards,
  ListDocuments,
  Attestations,
  ListViews,
  RankingService,
  ResultViews,
];

@Module({
  imports: [
    MeritsModule,
    ConvocatoriasModule,
    EvaluationsModule,
    FilesModule,
    FilingsModule,
    ProyectosModule,
    SubsanacionesModule,
    ReportsModule,
  ],
  controllers: [
    AlegacionesController,
    AwardsController,
    ConvocatoriaAwardsController,
    AttestationsController,
    ListsController,
    PublicationController,
    RankingController,
    ResolucionExportsController,
  ],
  providers: [
    ...services,
    RectificationService,
    ReformulatedAwards,
    ListNotices,
    ListSheets,
    ListSpecimens,
    ListEffects,
    CreditTransfers,
    ResolucionExpediente,
  ],
  exports: services,
})
export class ResolucionesModule {}
