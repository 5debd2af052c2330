import type { NestExpressApplication } from '@nestjs/platform-express';
import { createApp } from '#create-app';
import { User } from '#model/users/user.entity';
import { Clock } from '#platform/clock/clock';
import type { Config } from '#platform/config/config';
import { givenSecret, keptSecret, SECRET_FILE } from '#platform/config/data-folder';
import { migrate } from '#platform/database/open-database';
import { Keys } from '#platform/keys/keys';
import { openStore } from '#platform/storage/open-store';
import { claimDatabase, wrongSecret } from '#settings/claim-database';
import { withDatabase } from './with-database.js';

/** Brings the database up to date, and opens the application for a command. */
export function withPortal(
  config: Config,
  options: { serves: boolean },
  command: (app: NestExpressApplication) => Promise<void>,
): Promise<void> {
  return withDatabase(config, options, async (database) => {
    await migrate(database);
    const given = givenSecret(config);
    // A new secret left beside such a database would later be taken for its own.
    if (!given && (await database.manager.exists(User))) throw wrongSecret();
    const keys = new Keys(given ?? keptSecret(config.dataDir, SECRET_FILE));
    await claimDatabase(database, keys, config.demo);
    const files = await openStore(config);
    const app = await createApp({ config, database, keys, files, clock: new Clock() });
    await command(app).finally(() => app.close());
  });
}
