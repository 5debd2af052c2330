import { Module } from '@nestjs/common';
import { BackupsController } from './daily/backups.controller.js';
import { DailyBackup } from './daily/daily-backup.service.js';

@Module({ controllers: [BackupsController], providers: [DailyBackup] })
export class BackupModule {}
