import fs from 'node:fs';
import { expect, it, jest } from '@jest/globals';
import { bodyOf } from './support/http.js';
import { usePortal } from './support/portal.js';
import { storageSuite } from './support/storage-suite.js';

const portal = usePortal();

storageSuite(portal, 'folder', () => fs.mkdirSync(`${portal.filesFolder}/sub`));

it('says at which step the probe meets a full disk', async () => {
  jest
    .spyOn(portal.files, 'put')
    .mockRejectedValueOnce(Object.assign(new Error('full'), { code: 'ENOSPC' }));
  expect(await bodyOf(portal.coordinador.post('/api/storage/test'))).toMatchObject({
    passed: false,
    steps: [
      { passed: false, problem: 'No queda espacio en el disco.' },
      { passed: null },
      { passed: null },
      { passed: null },
    ],
  });
});
