import { Module } from '@nestjs/common';
import { DocumentTexts } from '#files/text/document-texts.service';
import { Antivirus } from './antivirus/antivirus.service.js';
import { Quarantine } from './antivirus/quarantine.service.js';
import { ScanQueue } from './antivirus/scan-queue.js';
import { DrawnDocuments } from './drawn-documents.service.js';
import { FileCollector } from './file-collector.js';
import { FileToolsController } from './file-tools.controller.js';
import { FilesService } from './files.service.js';
import { FileJobRunner } from './jobs/file-job-runner.js';
import { FileJobs } from './jobs/file-jobs.service.js';
import { StorageProbe } from './probe/storage-probe.service.js';
import { StoreAlarms } from './store-alarms.service.js';
import { FileVerification } from './verification/file-verification.service.js';

const services = [FilesService, FileJobs, FileJobRunner, DrawnDocuments, DocumentTexts, Quarantine];

@Module({
  controllers: [FileToolsController],
  providers: [
    ...services,
    StoreAlarms,
    FileCollector,
    FileVerification,
    StorageProbe,
    Antivirus,
    ScanQueue,
  ],
  exports: services,
})
export class FilesModule {}
