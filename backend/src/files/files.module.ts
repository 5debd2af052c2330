import { Module } from '@nestjs/common';
import { FileCollector } from './file-collector.js';
import { FilesService } from './files.service.js';

@Module({ providers: [FilesService, FileCollector], exports: [FilesService] })
export class FilesModule {}
