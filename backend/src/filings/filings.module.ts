import { Module } from '@nestjs/common';
import { FilesModule } from '#files/files.module';
import { ProyectosModule } from '#proyectos/proyectos.module';
import { FilingReceipts } from './filing-receipts.service.js';
import { FilingsService } from './filings.service.js';

@Module({
  imports: [FilesModule, ProyectosModule],
  providers: [FilingsService, FilingReceipts],
  exports: [FilingsService, FilingReceipts],
})
export class FilingsModule {}
