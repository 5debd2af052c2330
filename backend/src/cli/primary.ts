import { readSettings } from '#model/settings/settings';
import type { Config } from '#platform/config/config';
import { connectionsPerWorker } from '#platform/processes/worker-count';
import { Workers } from '#platform/processes/workers';
import { greet } from './greeting.js';
import { prepareDatabase } from './prepare-database.js';
import type { StopSignal } from './stop-signal.js';
import { withDatabase } from './with-database.js';

/** The first process of several. It prepares the database and owns the private cluster, and answers no request. */
export async function leadWorkers(config: Config, count: number, stop: StopSignal): Promise<void> {
  const workers = new Workers(new URL('./worker.js', import.meta.url), count);
  await withDatabase(config, { serves: true }, async (database, databaseUrl) => {
    try {
      const keys = await prepareDatabase(config, database);
      if (config.demo && (await readSettings(database.manager)).sampleData !== 'complete') {
        const { withApp } = await import('./with-portal.js');
        await withApp({ config, database, keys }, (await import('./serving.js')).loadSampleData);
      }
      if (stop.isGiven()) return;
      const connections = connectionsPerWorker(count);
      greet(config, await workers.serve({ databaseUrl, demo: config.demo, connections }));
      await stop.given;
    } catch (error) {
      // A Ctrl-C also ends the workers that are still starting, which is no fault.
      if (!stop.isGiven()) throw error;
    } finally {
      // They finish their requests before the private cluster stops.
      await workers.stop();
    }
  }).finally(() => workers.stop());
}
