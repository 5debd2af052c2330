import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { parseS3Url } from '#platform/config/s3-settings';
import { S3Store } from '#platform/storage/s3-store';
import { storageKeyOf } from './support/file-jobs.js';
import { bodyOf } from './support/http.js';
import { usePortal } from './support/portal.js';
import { emptyDraft, upload } from './support/projects.js';
import { PDF } from './support/samples.js';

const portal = usePortal();
const content = Buffer.concat([PDF, randomBytes(300_000)]);

describe("a browser's download", () => {
  async function uploaded() {
    const draft = await emptyDraft(portal);
    const { id } = await bodyOf(upload(draft, 'larga.pdf', content));
    const get = (headers = {}, by = draft.owner) =>
      by.get(`${draft.url}/files/${id}`).set(headers).responseType('blob');
    return { id, get };
  }

  it.each([
    ['200000-', 200_000, content.length - 1],
    ['5-70000', 5, 70_000],
    ['-10', content.length - 10, content.length - 1],
  ])('resumes with the range %s', async (range, start, end) => {
    const { get } = await uploaded();
    const { etag } = (await get().expect(200).expect('Accept-Ranges', 'bytes')).headers;
    const part = await get({ Range: `bytes=${range}`, 'If-Range': etag }).expect(206);
    expect(part.headers['content-range']).toBe(`bytes ${start}-${end}/${content.length}`);
    expect(part.body.equals(content.subarray(start, end + 1))).toBe(true);
  });

  it('starts again if it was of another file, and is refused past the end or to a stranger', async () => {
    const { get } = await uploaded();
    await get({ Range: 'bytes=5-', 'If-Range': '"otro"' }).expect(200);
    await get({ Range: 'bytes=900000-' })
      .expect(416)
      .expect('Content-Range', `bytes */${content.length}`);
    await get({ Range: 'bytes=5-' }, await portal.signedIn('presentador')).expect(404);
  });

  it('gets no part of a file that has been altered elsewhere', async () => {
    const { id, get } = await uploaded();
    const altered = Buffer.from(content);
    altered[299_000] ^= 1;
    fs.writeFileSync(`${portal.filesFolder}/${await storageKeyOf(portal, id)}`, altered);
    await get({ Range: 'bytes=0-9' }).expect(410);
  });
});

describe('an S3 service', () => {
  let answer: http.RequestListener;
  const service = http.createServer((request, response) => answer(request, response));
  const read = async () => {
    const url = `http://a:b@127.0.0.1:${(service.address() as AddressInfo).port}/pruebas`;
    return buffer((await new S3Store(parseS3Url(url, false)!).read('uno'))!);
  };
  beforeAll(() => once(service.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => {
    service.close().closeAllConnections();
  });

  /** It sends that many bytes on each connection, and then drops it. */
  function dropsAfter(bytes: number): void {
    answer = ({ headers: { range } }, response) => {
      const rest = content.subarray(Number(/\d+/.exec(range ?? '0')![0]));
      response.writeHead(range ? 206 : 200, { 'Content-Length': rest.length }).flushHeaders();
      if (rest.length <= bytes) response.end(rest);
      else response.write(rest.subarray(0, bytes), () => response.socket!.end());
    };
  }

  it('that drops a download is asked for the rest, as often as it takes', async () => {
    dropsAfter(40_000);
    expect((await read()).equals(content)).toBe(true);
  });

  it('that keeps dropping it before any byte is reported', async () => {
    dropsAfter(0);
    await expect(read()).rejects.toThrow('no responde');
  });

  it.each([
    [301, 'PermanentRedirect', 'Use the specified endpoint', 'otra región'],
    [400, 'AuthorizationHeaderMalformed', 'Expecting eu-south-2', 'otra región'],
    [403, 'SignatureDoesNotMatch', 'Credential should be scoped to a valid region', 'otra región'],
    [403, 'RequestTimeTooSkewed', 'The difference is too large', 'reloj'],
    [403, 'AccessDenied', 'Access Denied', 'deniega el acceso'],
  ])('that answers %i %s has its cause named', async (status, code, message, words) => {
    answer = (_request, response) =>
      response
        .writeHead(status, { 'Content-Type': 'application/xml' })
        .end(`<Error><Code>${code}</Code><Message>${message}</Message></Error>`);
    await expect(read()).rejects.toThrow(words);
  });
});
