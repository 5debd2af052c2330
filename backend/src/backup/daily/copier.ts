// The program that makes one daily copy. Compressing and encrypting would hold up the portal's requests.
import 'reflect-metadata';
import { backUp } from '#backup/back-up';
import { ENTITIES } from '#model/entities';
import type { Config } from '#platform/config/config';
import { connect } from '#platform/database/open-database';
import { causeOf, errorCode } from '#platform/startup-error';
import { openStore } from '#platform/storage/open-store';

export interface CopyOrder {
  config: Config;
  databaseUrl: string;
  file: string;
}

export type CopyOutcome = { faults: string[] } | { cause: string; code: string | undefined };

const stop = new AbortController();
for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.once(event, () => stop.abort());

async function copy({ config, databaseUrl, file }: CopyOrder): Promise<CopyOutcome> {
  const database = await connect(databaseUrl, ENTITIES);
  const options = { signal: stop.signal, passphrase: config.backups.passphrase };
  const { faults } = await backUp(database, await openStore(config), file, options);
  return { faults };
}

process.once('message', (order: CopyOrder) => {
  void copy(order)
    .catch((error: unknown) => ({
      cause: causeOf(error),
      code: stop.signal.aborted ? 'ABORT_ERR' : errorCode(error),
    }))
    .then((outcome) => process.send?.(outcome, () => process.exit()));
});
