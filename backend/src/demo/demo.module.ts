import { Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module.js';
import { ConvocatoriasModule } from '../convocatorias/convocatorias.module.js';
import { DeadlinesModule } from '../deadlines/deadlines.module.js';
import { EvaluationsModule } from '../evaluations/evaluations.module.js';
import { FilesModule } from '../files/files.module.js';
import { GaraModule } from '../gara/gara.module.js';
import { MasterRecordsModule } from '../master-records/master-records.module.js';
import { ProyectosModule } from '../proyectos/proyectos.module.js';
import { ResolucionesModule } from '../resoluciones/resoluciones.module.js';
import { SubsanacionesModule } from '../subsanaciones/subsanaciones.module.js';
import { UsersModule } from '../users/users.module.js';
import { DemoController } from './demo.controller.js';
import { DemoService } from './demo.service.js';
import { SampleChats } from './sample-chats.service.js';
import { SampleData } from './sample-data.service.js';
import { SampleOutcomes } from './sample-outcomes.service.js';
import { SampleSteps } from './sample-steps.service.js';

@Module({
  imports: [
    DeadlinesModule,
    FilesModule,
    MasterRecordsModule,
    UsersModule,
    ConvocatoriasModule,
    ProyectosModule,
    SubsanacionesModule,
    EvaluationsModule,
    ResolucionesModule,
    AccountModule,
    GaraModule,
  ],
  controllers: [DemoController],
  providers: [DemoService, SampleData, SampleSteps, SampleOutcomes, SampleChats],
})
export class DemoModule {}
