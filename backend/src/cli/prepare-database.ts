import type { DataSource } from 'typeorm';
import { User } from '#model/users/user.entity';
import type { Config } from '#platform/config/config';
import { givenSecret, keptSecret, SECRET_FILE } from '#platform/config/data-folder';
import { migrate } from '#platform/database/open-database';
import { Keys } from '#platform/keys/keys';
import { claimDatabase, wrongSecret } from '#settings/claim-database';

/** Brings the database up to date and ties it to the portal's secret, whose keys it returns. */
export async function prepareDatabase(config: Config, database: DataSource): Promise<Keys> {
  await migrate(database);
  const given = givenSecret(config);
  // A new secret left beside such a database would later be taken for its own.
  if (!given && (await database.manager.exists(User))) throw wrongSecret();
  const keys = new Keys(given ?? keptSecret(config.dataDir, SECRET_FILE));
  await claimDatabase(database, keys, config.demo);
  return keys;
}
