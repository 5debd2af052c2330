// What every kind of store must do, alone and behind the portal.
import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect, it } from '@jest/globals';
import { FileCollector } from '../../src/files/file-collector.js';
import { daysAfter } from '../../src/platform/clock/clock.js';
import { tasksOf } from './deadlines.js';
import { bytesOf } from './downloads.js';
import { storageKeyOf, unpackedRecord, verifyFiles } from './file-jobs.js';
import { bodyOf, expectRefusal } from './http.js';
import type { TestPortal } from './portal.js';
import { completeDraft, emptyDraft, submittedProject, upload } from './projects.js';
import { PDF } from './samples.js';

const MB = 1024 * 1024;

export function storageSuite(portal: TestPortal, kind: string, addFolder: () => unknown): void {
  const put = (key: string, content: Buffer) => portal.files.put(key, Readable.from([content]));
  const keys = async () => {
    const all: string[] = [];
    for await (const { key } of portal.files.list()) all.push(key);
    return all.sort();
  };

  it.each([0, 1, 17 * MB])('keeps, lists and removes a content of %i bytes', async (size) => {
    const content = randomBytes(size);
    await put('uno', content);
    expect((await buffer((await portal.files.read('uno'))!)).equals(content)).toBe(true);
    for await (const object of portal.files.list())
      expect(object).toMatchObject({ key: 'uno', size });
    expect(await keys()).toEqual(['uno']);
    for (let time = 0; time < 2; time++) await portal.files.remove('uno');
    expect(await portal.files.read('uno')).toBeUndefined();
  });

  it.each([1, 17 * MB])('keeps nothing of a content that fails after %i bytes', async (size) => {
    async function* cut() {
      yield Buffer.alloc(size);
      throw new Error('cut short');
    }
    await expect(portal.files.put('cortado', cut())).rejects.toThrow('cut short');
    expect(await keys()).toEqual([]);
  });

  it('stores an upload and serves it, and stores none that is refused', async () => {
    const draft = await emptyDraft(portal);
    await expectRefusal(upload(draft, 'falso.pdf', Buffer.from('texto')), 415, 'unsupported_file');
    await expectRefusal(
      upload(draft, 'enorme.pdf', Buffer.concat([PDF], 26 * MB)),
      413,
      'too_large',
    );
    expect(await keys()).toEqual([]);
    const { id } = await bodyOf(upload(draft));
    expect(await bytesOf(draft.owner.get(`${draft.url}/files/${id}`))).toEqual(PDF);
  });

  it('passes the probe, and leaves nothing of it', async () => {
    const before = await keys();
    const { passed, steps } = await bodyOf(portal.coordinador.post('/api/storage/test'));
    expect([passed, steps.map(({ label }) => label)]).toEqual([
      true,
      ['Escribir', 'Leer', 'Comparar', 'Borrar'],
    ]);
    expect(await keys()).toEqual(before);
    expect(await bodyOf(portal.coordinador.get('/api/storage'))).toEqual({
      ...{ kind, location: null, files: 1, usedBytes: PDF.length },
      freeBytes: kind === 'folder' ? expect.any(Number) : null,
    });
    expect((await bodyOf(portal.administrador.get('/api/storage'))).location).toMatch(/^[^@]+$/);
  });

  it('holds an export, which is no orphan, until it is deleted', async () => {
    const project = await submittedProject(portal);
    const before = await keys();
    const { record, files } = await unpackedRecord(portal, project.call.id);
    expect(files.get('proyectos/0001 Huerto solar/adjuntos/memoria.pdf')).toEqual(PDF);
    expect((await verifyFiles(portal)).result).toMatchObject({ checked: 2, findings: [] });
    await bodyOf(portal.administrador.delete(`/api/files/exports/${record.id}`));
    expect(await keys()).toEqual(before);
  });

  it("shows a file that is altered, removed or added behind the portal's back", async () => {
    const [altered, removed] = [await submittedProject(portal), await completeDraft(portal)];
    const [alteredKey, removedKey] = [
      await storageKeyOf(portal, altered.fileId),
      await storageKeyOf(portal, removed.fileId),
    ];
    for (const key of [alteredKey, removedKey]) await portal.files.remove(key);
    await put(alteredKey, Buffer.from(PDF.toString().replace('1.4', '1.5')));
    await put('colado.pdf', PDF);
    await expectRefusal(removed.owner.get(removed.fileUrl), 410, 'file_missing');

    expect(await verifyFiles(portal)).toMatchObject({
      ...{ status: 'done', done: 4, total: 4 },
      result: {
        ...{ checked: 4, missing: 1, altered: 1, orphaned: 1 },
        findings: [
          { fault: 'altered', key: alteredKey, name: 'memoria.pdf', project: { id: altered.id } },
          { fault: 'missing', key: removedKey, name: null, project: { id: removed.id } },
          {
            fault: 'orphaned',
            key: 'colado.pdf',
            detail: expect.stringContaining('No lo ha escrito el portal'),
          },
        ],
      },
    });
  });

  it('shows a subfolder, and asks the administrador to see to the damaged files', async () => {
    await addFolder();
    expect((await verifyFiles(portal)).result.findings).toContainEqual(
      expect.objectContaining({ fault: 'orphaned', key: 'sub/' }),
    );
    expect(await tasksOf(portal.administrador, 'restore_files')).toMatchObject([
      { title: '2 archivos faltan o se han alterado' },
    ]);
    expect(await tasksOf(portal.coordinador, 'restore_files')).toEqual([]);
  });

  it('loses to the collector only what is ours, old and unnamed', async () => {
    const before = await keys();
    await put('c'.repeat(32), PDF);
    portal.clock.set(new Date());
    await portal.app.get(FileCollector).collect();
    expect(await keys()).toContain('c'.repeat(32));
    portal.clock.set(daysAfter(new Date(), 2));
    await portal.app.get(FileCollector).collect();
    expect(await keys()).toEqual(before);
  });
}
