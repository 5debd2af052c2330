import type { NestExpressApplication } from '@nestjs/platform-express';
import { createApp } from '../create-app.js';
import { Clock } from '../platform/clock/clock.js';
import type { Config } from '../platform/config/config.js';
import { keptSecret, SECRET_FILE } from '../platform/config/data-folder.js';
import { migrate } from '../platform/database/open-database.js';
import { Keys } from '../platform/keys/keys.js';
import { openStore } from '../platform/storage/open-store.js';
import { claimDatabase } from '../settings/claim-database.js';
import { withDatabase } from './with-database.js';

/** Brings the database up to date, and opens the application for a command. */
export function withPortal(
  config: Config,
  options: { serves: boolean },
  command: (app: NestExpressApplication) => Promise<void>,
): Promise<void> {
  return withDatabase(config, options, async (database) => {
    await migrate(database);
    const keys = new Keys(config.secretKey ?? keptSecret(config.dataDir, SECRET_FILE));
    await claimDatabase(database, keys, config.demo);
    const files = await openStore(config);
    const app = await createApp({ config, database, keys, files, clock: new Clock() });
    await command(app).finally(() => app.close());
  });
}
