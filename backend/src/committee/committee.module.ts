import { Module } from '@nestjs/common';
import { FilesModule } from '#files/files.module';
import { ProyectosModule } from '#proyectos/proyectos.module';
import { ReportsModule } from '#reports/reports.module';
import { CommitteeProjects } from './committee-projects.service.js';
import { CommitteeTable } from './committee-table.service.js';
import { CommitteeController } from './committee.controller.js';
import { ProposedAwardsController } from './proposed-awards.controller.js';
import { ProposedAwards } from './proposed-awards.service.js';
import { CommitteeService } from './committee.service.js';

const services = [ProposedAwards, CommitteeService];

@Module({
  imports: [FilesModule, ProyectosModule, ReportsModule],
  controllers: [CommitteeController, ProposedAwardsController],
  providers: [...services, CommitteeTable, CommitteeProjects],
  exports: services,
})
export class CommitteeModule {}
