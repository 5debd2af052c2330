import { once } from 'node:events';
import net from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { causeOf, errorCode, StartupError } from '#platform/startup-error';

/** The workers of a portal that has just been killed take a moment to let go of its port. */
const PORT_TRIES = 6;
const RETRY_MS = 200;

async function probe(port: number, host: string): Promise<number> {
  const server = net.createServer().listen(port, host);
  await once(server, 'listening');
  const bound = (server.address() as net.AddressInfo).port;
  await once(server.close(), 'close');
  return bound;
}

export function freePort(): Promise<number> {
  return probe(0, '127.0.0.1');
}

/** Fails before anything else has been started. */
export async function requireFreePort(port: number, host: string): Promise<void> {
  for (let tries = 1; ; tries += 1) {
    try {
      return void (await probe(port, host));
    } catch (error) {
      if (errorCode(error) !== 'EADDRINUSE' || tries === PORT_TRIES)
        throw cannotListen(error, port, host);
      await sleep(RETRY_MS);
    }
  }
}

export function cannotListen(error: unknown, port: number, host: string): StartupError {
  return new StartupError(
    errorCode(error) === 'EADDRINUSE'
      ? `El puerto ${port} está ocupado: elige otro con PORT.`
      : `No se puede escuchar en ${host}:${port}; revisa HOST y PORT (${causeOf(error)}).`,
  );
}
