import { buffer } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';
import { FileJobRunner } from '#files/jobs/file-job-runner';
import { bytesOf } from './downloads.js';
import { bodyOf } from './http.js';
import type { TestPortal } from './portal.js';

export const runFileJobs = ({ app }: TestPortal) => app.get(FileJobRunner).drain();

export async function verifyFiles(portal: TestPortal): Promise<any> {
  await bodyOf(portal.administrador.post('/api/files/verifications'));
  await runFileJobs(portal);
  return (await bodyOf(portal.administrador.get('/api/files/verifications')))[0];
}

export async function exportRecord(
  portal: TestPortal,
  convocatoriaId: number,
  by = portal.administrador,
): Promise<any> {
  const { id } = await bodyOf(by.post('/api/files/exports').send({ convocatoriaId }));
  await runFileJobs(portal);
  return (await bodyOf(by.get('/api/files/exports'))).find((record) => record.id === id);
}

/** The finished export, with the content of each path in its ZIP. */
export async function unpackedRecord(
  portal: TestPortal,
  convocatoriaId: number,
  by = portal.administrador,
) {
  const record = await exportRecord(portal, convocatoriaId, by);
  const bytes = await bytesOf(by.get(`/api/files/exports/${record.id}/zip`));
  const zip = await fromBufferPromise(bytes, { strictFileNames: true });
  const files = new Map<string, Buffer>();
  for await (const entry of zip.eachEntry())
    files.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)));
  return { record, bytes, files, paths: [...files.keys()] };
}

export async function storageKeyOf({ database }: TestPortal, fileId: number): Promise<string> {
  return (await database.query('SELECT storage_key FROM stored_file WHERE id = $1', [fileId]))[0]
    .storage_key;
}
