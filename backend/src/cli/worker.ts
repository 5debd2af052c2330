// What each of several workers runs. The primary process has the database ready before it briefs them.
import 'reflect-metadata';
import { ENTITIES } from '#model/entities';
import { loadConfig } from '#platform/config/config';
import { givenSecret } from '#platform/config/data-folder';
import { connect } from '#platform/database/open-database';
import { Keys } from '#platform/keys/keys';
import { collectSooner } from '#platform/processes/heap';
import type { Briefing, ToWorker } from '#platform/processes/messages';
import { ClusterSiblings, tellPrimary } from '#platform/processes/siblings';
import { StartupError } from '#platform/startup-error';
import { wrongSecret } from '#settings/claim-database';
import { finishRequests, listen, openPortal } from './serving.js';
import { catchStopSignal } from './stop-signal.js';
import { withApp } from './with-portal.js';

async function serve({ databaseUrl, demo, connections, opens }: Briefing): Promise<void> {
  const stop = catchStopSignal();
  const config = loadConfig(process.env, demo);
  const secret = givenSecret(config);
  if (!secret) throw wrongSecret();
  const database = await connect(databaseUrl, ENTITIES, connections);
  await withApp({ config, database, keys: new Keys(secret), siblings }, async (app) => {
    const remarks = opens ? await openPortal(app) : [];
    await listen(app, config);
    await tellPrimary({ kind: 'serving', remarks });
    await stop.given;
    await finishRequests(app.getHttpServer());
  });
}

collectSooner();
const siblings = new ClusterSiblings();
const briefing = await new Promise<Briefing>((resolve) => {
  process.on('message', (message: ToWorker) => {
    if (message.kind === 'serve') resolve(message.briefing);
  });
  void tellPrimary({ kind: 'loaded' });
});
try {
  await serve(briefing);
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  // The primary says it, once for all of them.
  await tellPrimary({ kind: 'failed', message: error.message });
  process.exitCode = 1;
}
// Its channel to the primary would keep it alive.
process.exit();
