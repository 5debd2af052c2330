import { Module } from '@nestjs/common';
import { AccountModule } from '#account/account.module';
import { CommitteeModule } from '#committee/committee.module';
import { ConversationsModule } from '#conversations/conversations.module';
import { ConvocatoriasModule } from '#convocatorias/convocatorias.module';
import { EjecucionModule } from '#ejecucion/ejecucion.module';
import { EndorsementsModule } from '#endorsements/endorsements.module';
import { EvaluationsModule } from '#evaluations/evaluations.module';
import { FilesModule } from '#files/files.module';
import { GaraModule } from '#gara/gara.module';
import { HeadsModule } from '#heads/heads.module';
import { MasterRecordsModule } from '#master-records/master-records.module';
import { MeritsModule } from '#merits/merits.module';
import { NetworkModule } from '#network/network.module';
import { ProyectosModule } from '#proyectos/proyectos.module';
import { ResolucionesModule } from '#resoluciones/resoluciones.module';
import { SubsanacionesModule } from '#subsanaciones/subsanaciones.module';
import { UsersModule } from '#users/users.module';
import { DemoController } from './demo.controller.js';
import { DemoService } from './demo.service.js';
import { SampleChats } from './sample-chats.service.js';
import { SampleData } from './sample-data.service.js';
import { SampleExecution } from './sample-execution.service.js';
import { SampleNetwork } from './sample-network.service.js';
import { SampleOfficial } from './sample-official.service.js';
import { SampleOutcomes } from './sample-outcomes.service.js';
import { SampleRuledConvocatoria } from './sample-ruled-convocatoria.service.js';
import { SampleSteps } from './sample-steps.service.js';

@Module({
  imports: [
    FilesModule,
    MasterRecordsModule,
    UsersModule,
    ConvocatoriasModule,
    ProyectosModule,
    EndorsementsModule,
    SubsanacionesModule,
    MeritsModule,
    EvaluationsModule,
    ResolucionesModule,
    CommitteeModule,
    EjecucionModule,
    ConversationsModule,
    NetworkModule,
    HeadsModule,
    AccountModule,
    GaraModule,
  ],
  controllers: [DemoController],
  providers: [
    DemoService,
    SampleData,
    SampleSteps,
    SampleOfficial,
    SampleOutcomes,
    SampleRuledConvocatoria,
    SampleExecution,
    SampleNetwork,
    SampleChats,
  ],
})
export class DemoModule {}
