import type { DataSource } from 'typeorm';
import { ENTITIES } from '#model/entities';
import { PrivateCluster } from '#platform/cluster/private-cluster';
import type { Config } from '#platform/config/config';
import { prepareDataFolder } from '#platform/config/data-folder';
import { connect } from '#platform/database/open-database';

/**
 * Connects for a command, without migrating, and closes whatever it opened however the command
 * ends. Only one command at a time can serve a private cluster; others attach to it.
 */
export async function withDatabase(
  config: Config,
  { serves }: { serves: boolean },
  command: (database: DataSource, url: string) => Promise<void>,
): Promise<void> {
  prepareDataFolder(config.dataDir);
  const cluster = config.databaseUrl ? undefined : await PrivateCluster.open(config.dataDir);
  let database: DataSource | undefined;
  try {
    if (serves) await cluster?.claim();
    const url = cluster?.url ?? config.databaseUrl ?? '';
    database = await connect(url, ENTITIES);
    await command(database, url);
  } finally {
    if (database?.isInitialized) await database.destroy();
    await cluster?.close();
  }
}
