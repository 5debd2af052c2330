import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { EntityManager } from 'typeorm';
import { readSettings, type Settings } from '#model/settings/settings';
import { Clock } from '#platform/clock/clock';
import { Siblings } from '#platform/processes/siblings';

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
    private readonly siblings: Siblings,
  ) {}

  onModuleInit(): Promise<void> {
    this.siblings.follow('settings', () => this.refresh());
    return this.read();
  }

  /** Follows changes made through another replica. In an outage the last settings stand. */
  @Interval(REFRESH_MS)
  refresh(): Promise<void> {
    return this.read().catch(() => undefined);
  }

  /** Call it after a change has committed. When it resolves, every worker of this portal has the change. */
  async reload(): Promise<void> {
    await Promise.all([this.read(), this.siblings.announce('settings')]);
  }

  private async read(): Promise<void> {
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
