import { Module } from '@nestjs/common';
import { AccountModule } from '#account/account.module';
import { ConvocatoriasModule } from '#convocatorias/convocatorias.module';
import { EjecucionModule } from '#ejecucion/ejecucion.module';
import { EvaluationsModule } from '#evaluations/evaluations.module';
import { FilesModule } from '#files/files.module';
import { GaraModule } from '#gara/gara.module';
import { MasterRecordsModule } from '#master-records/master-records.module';
import { ProyectosModule } from '#proyectos/proyectos.module';
import { ResolucionesModule } from '#resoluciones/resoluciones.module';
import { SubsanacionesModule } from '#subsanaciones/subsanaciones.module';
import { UsersModule } from '#users/users.module';
import { DemoController } from './demo.controller.js';
import { DemoService } from './demo.service.js';
import { SampleChats } from './sample-chats.service.js';
import { SampleData } from './sample-data.service.js';
import { SampleOutcomes } from './sample-outcomes.service.js';
import { SampleSteps } from './sample-steps.service.js';

@Module({
  imports: [
    FilesModule,
    MasterRecordsModule,
    UsersModule,
    ConvocatoriasModule,
    ProyectosModule,
    SubsanacionesModule,
    EvaluationsModule,
    ResolucionesModule,
    EjecucionModule,
    AccountModule,
    GaraModule,
  ],
  controllers: [DemoController],
  providers: [DemoService, SampleData, SampleSteps, SampleOutcomes, SampleChats],
})
export class DemoModule {}
