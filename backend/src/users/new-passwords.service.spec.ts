import { createHash } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { loadConfig } from '#platform/config/config';
import { NewPasswords } from './new-passwords.service.js';

const LEAKED = 'una frase que se filtró';
const DIGEST = createHash('sha1').update(LEAKED).digest('hex').toUpperCase();

const asked: string[] = [];
let status = 200;
const service = http.createServer((request, response) => {
  asked.push(request.url!);
  response.writeHead(status).end(`${'0'.repeat(35)}:1\r\n${DIGEST.slice(5)}:12`);
});
beforeAll(() => once(service.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void service.close());

function hash(password: string): Promise<string> {
  const BREACHED_PASSWORDS_URL = `http://127.0.0.1:${(service.address() as AddressInfo).port}`;
  return new NewPasswords(loadConfig({ BREACHED_PASSWORDS_URL }, false)).hash(password, 'password');
}

it('refuses a breached password, and sends only the start of its digest', async () => {
  await expect(hash(LEAKED)).rejects.toMatchObject({
    fields: { password: expect.stringContaining('filtración') },
  });
  expect(asked).toEqual([`/range/${DIGEST.slice(0, 5)}`]);
  expect(await hash('una frase que nadie sabe')).toMatch(/^\$argon2id/);
});

it('takes any password that is not common while the service fails', async () => {
  status = 503;
  expect(await hash(LEAKED)).toMatch(/^\$argon2id/);
});
