import { Module } from '@nestjs/common';
import { ReportsModule } from '#reports/reports.module';
import { MeritExpediente } from './expediente.js';
import { MeritViews } from './merit-views.service.js';
import { MeritsController } from './merits.controller.js';
import { MeritValidations } from './validation.service.js';

@Module({
  imports: [ReportsModule],
  controllers: [MeritsController],
  providers: [MeritViews, MeritValidations, MeritExpediente],
  exports: [MeritViews, MeritValidations],
})
export class MeritsModule {}
