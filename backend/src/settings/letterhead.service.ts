import { Injectable } from '@nestjs/common';
import { Config } from '#platform/config/config';
import { SettingsService } from './settings.service.js';

export type LetterheadFacts = Omit<Letterhead, 'facts'>;

/** What every document says of the portal that issues it. */
@Injectable()
export class Letterhead {
  constructor(
    private readonly settings: SettingsService,
    private readonly config: Config,
  ) {}

  get issuer(): string {
    return this.settings.current.title;
  }

  get zone(): string {
    return this.settings.current.zone;
  }

  get publicUrl(): string {
    return this.config.publicUrl;
  }

  /** The same as plain data, which can be sent to a worker. */
  get facts(): LetterheadFacts {
    return { issuer: this.issuer, zone: this.zone, publicUrl: this.publicUrl };
  }
}
