import { Global, Module } from '@nestjs/common';
import { FilesModule } from '#files/files.module';
import { ReportsModule } from '#reports/reports.module';
import { OfficialExpediente } from './expediente.js';
import { FormalNoticesController } from './notices/formal-notices.controller.js';
import { FormalNotices } from './notices/formal-notices.service.js';
import { NoticeViews } from './notices/notice-views.service.js';
import { NoticeOpenings } from './notices/openings.service.js';
import { Papers } from './papers.service.js';
import { StationeryController } from './stationery.controller.js';
import { StationeryService } from './stationery.service.js';
import { TemplatePreviews } from './templates/previews.service.js';

const services = [Papers, FormalNotices, NoticeOpenings, TemplatePreviews, StationeryService];

/** It is global because every later step takes decisions, and tells them through it. */
@Global()
@Module({
  imports: [FilesModule, ReportsModule],
  controllers: [StationeryController, FormalNoticesController],
  providers: [...services, NoticeViews, OfficialExpediente],
  exports: services,
})
export class OfficialModule {}
