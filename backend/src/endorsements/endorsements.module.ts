import { Module } from '@nestjs/common';
import { FilesModule } from '#files/files.module';
import { ReportsModule } from '#reports/reports.module';
import { EndorsementAnswers } from './answers.service.js';
import { EndorsementAsking } from './asking.service.js';
import { EndorsementLinks } from './endorsement-links.service.js';
import { EndorsementViews } from './endorsement-views.service.js';
import { EndorsementsController } from './endorsements.controller.js';
import { EndorsersController } from './endorsers.controller.js';
import { EndorsementExpediente } from './expediente.js';
import { EndorsementReminders } from './reminders.service.js';

const services = [EndorsementAsking, EndorsementAnswers, EndorsementViews];

@Module({
  imports: [FilesModule, ReportsModule],
  controllers: [EndorsementsController, EndorsersController],
  providers: [...services, EndorsementLinks, EndorsementReminders, EndorsementExpediente],
  exports: services,
})
export class EndorsementsModule {}
