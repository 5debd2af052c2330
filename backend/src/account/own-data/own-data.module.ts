import { Module } from '@nestjs/common';
import { AccountModule } from '#account/account.module';
import { EjecucionModule } from '#ejecucion/ejecucion.module';
import { EvaluationsModule } from '#evaluations/evaluations.module';
import { FilesModule } from '#files/files.module';
import { FilingsModule } from '#filings/filings.module';
import { NetworkModule } from '#network/network.module';
import { ProyectosModule } from '#proyectos/proyectos.module';
import { ResolucionesModule } from '#resoluciones/resoluciones.module';
import { SubsanacionesModule } from '#subsanaciones/subsanaciones.module';
import { UsersModule } from '#users/users.module';
import { AccountData } from './account-data.service.js';
import { EvaluationData } from './evaluation-data.service.js';
import { OwnDataController } from './own-data.controller.js';
import { OwnData } from './own-data.service.js';
import { ProjectData } from './project-data.service.js';

@Module({
  imports: [
    FilesModule,
    UsersModule,
    AccountModule,
    ProyectosModule,
    SubsanacionesModule,
    EvaluationsModule,
    FilingsModule,
    ResolucionesModule,
    EjecucionModule,
    NetworkModule,
  ],
  controllers: [OwnDataController],
  providers: [OwnData, AccountData, ProjectData, EvaluationData],
})
export class OwnDataModule {}
