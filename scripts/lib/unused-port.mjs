import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import net from 'node:net';

/**
 * A port below the range that the system hands out by itself. In that range, any connection could
 * take the port before a process that is still starting gets to it.
 * @returns {Promise<string>}
 */
export async function unusedPort() {
  const port = randomInt(15_000, 32_000);
  const server = net.createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EADDRINUSE') throw error;
    return unusedPort();
  }
  await once(server.close(), 'close');
  return String(port);
}
