import { Readable } from 'node:stream';
import { describe, expect, it, jest } from '@jest/globals';
import { loadConfig } from '#platform/config/config';
import { parseS3Url } from '#platform/config/s3-settings';
import { openStore } from '#platform/storage/open-store';
import { S3Store } from '#platform/storage/s3-store';
import { publishedConvocatoria } from './support/convocatorias.js';
import { exportRecord } from './support/file-jobs.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { emptyDraft, upload } from './support/projects.js';
import { PDF } from './support/samples.js';
import { useSeaweed, WEED } from './support/seaweed.js';
import { storageSuite } from './support/storage-suite.js';
import { unusedPort } from '../../scripts/lib/unused-port.mjs';

const storeAt = (url: string) => new S3Store(parseS3Url(url, false)!);

(WEED ? describe : describe.skip)('on SeaweedFS', () => {
  const service = useSeaweed();
  const portal = usePortal({
    silent: true,
    store: () => openStore(loadConfig({ S3_URL: service.url }, false)),
  });

  storageSuite(portal, 's3', () => portal.files.put('sub/otro.pdf', Readable.from([PDF])));

  it('names a wrong secret and a missing bucket', async () => {
    const list = (url: string) => storeAt(url).list()[Symbol.asyncIterator]().next();
    await expect(list(service.url.replace('secreto', 'otro'))).rejects.toThrow(
      'rechaza las credenciales',
    );
    await expect(list(service.url.replace('pruebas', 'ninguno'))).rejects.toThrow(
      'no tiene el depósito',
    );
  });

  it('refuses uploads and fails exports clearly while the service is down, and then goes on', async () => {
    const down = storeAt(`http://a:b@127.0.0.1:${await unusedPort()}/pruebas`);
    const put = jest
      .spyOn(portal.files, 'put')
      .mockImplementation((key, content) => down.put(key, content));
    const draft = await emptyDraft(portal);
    await expectRefusal(
      upload(draft, 'grande.pdf', Buffer.concat([PDF], 24 * 1024 * 1024)),
      503,
      'storage_unavailable',
    );
    expect(await exportRecord(portal, (await publishedConvocatoria(portal)).id)).toMatchObject({
      status: 'failed',
      failure: expect.stringContaining('no responde'),
    });
    expect((await bodyOf(portal.coordinador.post('/api/storage/test'))).passed).toBe(false);
    put.mockRestore();
    await bodyOf(upload(draft));
  });
});
