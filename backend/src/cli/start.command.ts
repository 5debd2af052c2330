import cluster from 'node:cluster';
import type { Config } from '#platform/config/config';
import { requireFreePort } from '#platform/http/ports';
import { usualWorkers } from '#platform/processes/worker-count';
import { catchStopSignal } from './stop-signal.js';

export async function start(config: Config): Promise<void> {
  // Signals are caught from the outset, so that a Ctrl-C during set-up also stops PostgreSQL.
  const stop = catchStopSignal();
  await requireFreePort(config.port, config.host);
  // Under a process manager's own cluster, this process is a worker already and cannot have any.
  const workers = cluster.isPrimary ? (config.workers ?? usualWorkers()) : 1;
  // The primary of several workers does without most of the program, and so without its memory.
  if (workers > 1) await (await import('./primary.js')).leadWorkers(config, workers, stop);
  else await (await import('./serve-alone.js')).serveAlone(config, stop);
}
