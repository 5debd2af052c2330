import type { NestExpressApplication } from '@nestjs/platform-express';
import type { DataSource } from 'typeorm';
import { createApp } from '../create-app.js';
import { ENTITIES } from '../model/entities.js';
import { Clock } from '../platform/clock/clock.js';
import { PrivateCluster } from '../platform/cluster/private-cluster.js';
import type { Config } from '../platform/config/config.js';
import { keptSecret, prepareDataFolder } from '../platform/config/data-folder.js';
import { openDatabase } from '../platform/database/open-database.js';
import { Keys } from '../platform/keys/keys.js';
import { openStore } from '../platform/storage/open-store.js';
import { claimDatabase } from '../settings/claim-database.js';

/**
 * Opens the database and the application for a command, and closes whatever it opened, however
 * the command ends. Only one command at a time can serve a private cluster; others attach to it.
 */
export async function withPortal(
  config: Config,
  { serves }: { serves: boolean },
  command: (app: NestExpressApplication) => Promise<void>,
): Promise<void> {
  prepareDataFolder(config.dataDir);
  const cluster = config.databaseUrl ? undefined : await PrivateCluster.open(config.dataDir);
  let database: DataSource | undefined;
  let app: NestExpressApplication | undefined;
  try {
    if (serves) await cluster?.claim();
    database = await openDatabase(cluster?.url ?? config.databaseUrl ?? '', ENTITIES);
    const keys = new Keys(config.secretKey ?? keptSecret(config.dataDir, 'secret-key'));
    await claimDatabase(database, keys, config.demo);
    const files = await openStore(config);
    app = await createApp({ config, database, keys, files, clock: new Clock() });
    await command(app);
  } finally {
    await app?.close();
    if (database?.isInitialized) await database.destroy();
    await cluster?.close();
  }
}
