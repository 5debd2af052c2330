import { Module, type DynamicModule } from '@nestjs/common';
import { ScheduleModule } from '@nestjs/schedule';
import { TypeOrmModule } from '@nestjs/typeorm';
import type { DataSource } from 'typeorm';
import { Clock } from './clock/clock.js';
import { Config } from './config/config.js';
import { DomainEvents } from './events/domain-events.js';
import { HealthController } from './health.controller.js';
import { Keys } from './keys/keys.js';
import { Siblings } from './processes/siblings.js';
import { FileStore } from './storage/file-store.js';

/** What the portal needs from outside. The command line opens these; tests bring their own. */
export interface Edges {
  config: Config;
  database: DataSource;
  keys: Keys;
  clock: Clock;
  files: FileStore;
  /** Only a worker has any. */
  siblings?: Siblings;
}

@Module({})
export class PlatformModule {
  static with(edges: Edges): DynamicModule {
    const providers = [
      { provide: Config, useValue: edges.config },

      { provide: Keys, useValue: edges.keys },
      { provide: Clock, useValue: edges.clock },
      { provide: FileStore, useValue: edges.files },
      { provide: Siblings, useValue: edges.siblings ?? new Siblings() },
      DomainEvents,
    ];
    return {
      module: PlatformModule,
      global: true,
      imports: [
        ScheduleModule.forRoot(),
        TypeOrmModule.forRootAsync({
          useFactory: () => edges.database.options,
          dataSourceFactory: () => Promise.resolve(edges.database),
        }),
      ],
      controllers: [HealthController],
      providers,
      exports: providers,
    };
  }
}
