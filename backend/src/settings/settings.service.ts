import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { EntityManager } from 'typeorm';
import { readSettings, type Settings } from '#model/settings/settings';
import { Clock } from '#platform/clock/clock';

const REFRESH_MS = 2000;

/** The settings in memory, so that no request has to read them. */
@Injectable()
export class SettingsService implements OnModuleInit {
  current!: Settings;
  private started = 0;
  private applied = 0;

  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): Promise<void> {
    return this.reload();
  }

  /** Follows changes made through another replica. In an outage the last settings stand. */
  @Interval(REFRESH_MS)
  refresh(): Promise<void> {
    return this.reload().catch(() => undefined);
  }

  async reload(): Promise<void> {
    const turn = (this.started += 1);
    const settings = await readSettings(this.db);
    // A slow read must not undo a later one.
    if (turn < this.applied) return;
    this.applied = turn;
    this.current = settings;
    this.clock.zone = settings.zone;
    this.clock.daysAhead = settings.sampleDaysAhead;
  }
}
