import { randomInt } from 'node:crypto';
import { requireFreePort } from '#platform/http/ports';
import { eventually } from './eventually.js';

/**
 * Below the range that the system hands out by itself, where any other connection could take
 * the port before a process that is still starting gets to it.
 */
export function unusedPort(): Promise<string> {
  return eventually(async () => {
    const port = randomInt(15_000, 32_000);
    await requireFreePort(port, '127.0.0.1');
    return String(port);
  });
}
