import { Module } from '@nestjs/common';
import { ReportsModule } from '#reports/reports.module';
import { HeadImport } from './head-import.service.js';
import { HeadsController } from './heads.controller.js';
import { HeadsService } from './heads.service.js';
import { MyCenterController } from './my-center.controller.js';
import { MyCenter } from './my-center.service.js';

@Module({
  imports: [ReportsModule],
  controllers: [HeadsController, MyCenterController],
  providers: [HeadsService, HeadImport, MyCenter],
  exports: [HeadsService],
})
export class HeadsModule {}
