import { Controller, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BackgroundPoll, Read, Requires } from '#platform/access/access.decorators';
import type { BackupsDto } from './backups.dto.js';
import { DailyBackup } from './daily-backup.service.js';

@ApiTags('settings')
@Controller('backups')
export class BackupsController {
  constructor(private readonly backups: DailyBackup) {}

  /** The daily copies that are kept, and when the last good one was made. */
  @Read('settings.manage')
  @BackgroundPoll()
  getBackups(): Promise<BackupsDto> {
    return this.backups.view();
  }

  /** Starts a copy out of its hour, unless one is under way. */
  @Post()
  @HttpCode(202)
  @Requires('settings.manage')
  startBackup(): Promise<BackupsDto> {
    return this.backups.startNow();
  }
}
