import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Clock } from '../platform/clock/clock.js';
import { readSettings, type Settings } from './stored-settings.js';

/** The settings in memory, so that no request has to read them. */
@Injectable()
export class SettingsService implements OnModuleInit {
  current!: Settings;

  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): Promise<void> {
    return this.reload();
  }

  async reload(): Promise<void> {
    this.current = await readSettings(this.database.manager);
    this.clock.zone = this.current.zone;
    this.clock.daysAhead = this.current.sampleDaysAhead;
  }
}
