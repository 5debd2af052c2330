import type { Config } from '#platform/config/config';
import { greet } from './greeting.js';
import { finishRequests, listen, loadSampleData, openPortal } from './serving.js';
import type { StopSignal } from './stop-signal.js';
import { withPortal } from './with-portal.js';

/** The whole portal in this one process. */
export function serveAlone(config: Config, stop: StopSignal): Promise<void> {
  return withPortal(config, { serves: true }, async (app) => {
    if (config.demo) await loadSampleData(app);
    if (stop.isGiven()) return;
    const remarks = await openPortal(app);
    await listen(app, config);
    greet(config, remarks);
    await stop.given;
    await finishRequests(app.getHttpServer());
  });
}
