import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll } from '@jest/globals';

interface Received {
  path: string;
  headers: Record<string, string>;
  body: string;
}

/** An integrator's server, on loopback. A path answers 204 unless `replies` says otherwise. */
export function useReceiver() {
  const receiver = {
    url: '',
    received: [] as Received[],
    replies: {} as Record<string, [status: number, headers?: Record<string, string>]>,
  };
  const server = http.createServer(async (request, response) => {
    const path = request.url!;
    receiver.received.push({ path, headers: request.headers as any, body: await text(request) });
    response.writeHead(...(receiver.replies[path] ?? [204])).end();
  });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    receiver.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  });
  afterAll(() => void server.close());
  return receiver;
}
