import { Module } from '@nestjs/common';
import { CenterImportService } from './center-import.service.js';
import { MasterRecordsController } from './master-records.controller.js';
import { MasterRecordsService } from './master-records.service.js';

@Module({
  controllers: [MasterRecordsController],
  providers: [MasterRecordsService, CenterImportService],
  exports: [CenterImportService],
})
export class MasterRecordsModule {}
