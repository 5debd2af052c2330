import type { NestExpressApplication } from '@nestjs/platform-express';
import { createApp } from '#create-app';
import { Clock } from '#platform/clock/clock';
import type { Config } from '#platform/config/config';
import type { Edges } from '#platform/platform.module';
import { openStore } from '#platform/storage/open-store';
import { prepareDatabase } from './prepare-database.js';
import { withDatabase } from './with-database.js';

type Command = (app: NestExpressApplication) => Promise<void>;

/** Brings the database up to date, and opens the application for a command. */
export function withPortal(
  config: Config,
  options: { serves: boolean },
  command: Command,
): Promise<void> {
  return withDatabase(config, options, async (database) =>
    withApp({ config, database, keys: await prepareDatabase(config, database) }, command),
  );
}

/** Opens the application on a database that is ready, and closes both after the command. */
export async function withApp(
  edges: Omit<Edges, 'files' | 'clock'>,
  command: Command,
): Promise<void> {
  const files = await openStore(edges.config);
  const app = await createApp({ ...edges, files, clock: new Clock() });
  await command(app).finally(() => app.close());
}
