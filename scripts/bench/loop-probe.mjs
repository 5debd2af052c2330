// Loaded into each of the portal's processes. At each SIGUSR2 it prints the event loop's longest delay since the last.
import { monitorEventLoopDelay } from 'node:perf_hooks';

const delays = monitorEventLoopDelay({ resolution: 1 });
delays.enable();
process.on('SIGUSR2', () => {
  console.log(`Longest delay: ${delays.max / 1e6} ms`);
  delays.reset();
});
