// A thread of each worker process, which ends it even while its own thread is busy.
import { workerData as portalId } from 'node:worker_threads';
import { LIMITS, MB } from '#platform/limits';

const LOOK_MS = 20;

setInterval(() => {
  const isOrphan = process.ppid !== portalId;
  if (isOrphan || process.memoryUsage.rss() > LIMITS.workerMegabytes * MB)
    process.kill(process.pid, 'SIGKILL');
}, LOOK_MS);
