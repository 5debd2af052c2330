// What every kind of store must do, alone and behind the portal.
import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect, it } from '@jest/globals';
import { FileCollector } from '#files/file-collector';
import { claimStore, takeStore } from '#files/store-owner';
import { ENTITIES } from '#model/entities';
import { daysAfter } from '#platform/clock/clock';
import { openDatabase } from '#platform/database/open-database';
import { tasksOf } from './deadlines.js';
import { bytesOf } from './downloads.js';
import { storageKeyOf, unpackedRecord, verifyFiles } from './file-jobs.js';
import { bodyOf, expectRefusal } from './http.js';
import { noticesOf } from './notices.js';
import type { TestPortal } from './portal.js';
import { completeDraft, emptyDraft, submittedProject, upload } from './projects.js';
import { PDF } from './samples.js';
import { scratchDatabase } from './scratch.js';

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
      ...{ kind, location: null, files: 1, usedBytes: PDF.length, warning: null },
      freeBytes: kind === 'folder' ? expect.any(Number) : null,
    });
    expect((await bodyOf(portal.administrador.get('/api/storage'))).location).toMatch(/^[^@]+$/);
  });

  it('holds an export, which is no orphan, until it is deleted', async () => {
    const project = await submittedProject(portal);
    const before = await keys();
    const { record, files } = await unpackedRecord(portal, project.convocatoria.id);
    expect(files.get('proyectos/0001 Huerto solar/adjuntos/memoria.pdf')).toEqual(PDF);
    expect((await verifyFiles(portal)).result).toMatchObject({ checked: 2, findings: [] });
    const [zipKey] = (await keys()).filter((key) => !before.includes(key));
    const zip = await buffer((await portal.files.read(zipKey))!);
    await portal.files.remove(zipKey);
    await put(zipKey, zip.fill(zip[99] ^ 1, 99, 100));
    await expectRefusal(
      portal.administrador.get(`/api/files/exports/${record.id}/zip`),
      410,
      'file_altered',
    );
    await portal.database.query(`DELETE FROM notice WHERE title = 'Un archivo está dañado'`);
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
    for (const reader of [altered.owner, portal.coordinador])
      await expectRefusal(reader.get(altered.fileUrl), 410, 'file_altered');
    for (const title of ['Falta un archivo', 'Un archivo está dañado'])
      expect(await noticesOf(portal.administrador, title)).toHaveLength(1);
    const tab = await removed.owner.get(removed.fileUrl).accept('text/html,*/*;q=0.8');
    expect([tab.status, tab.type, tab.text]).toEqual([
      410,
      'text/html',
      expect.stringContaining('no está en el almacén'),
    ]);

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

  it('is not collected once another portal has taken it over, until it is taken back', async () => {
    const other = await openDatabase(await scratchDatabase(), ENTITIES);
    expect(await claimStore(other, portal.files)).toBe(false);
    await takeStore(other, portal.files).finally(() => other.destroy());
    const { record } = await unpackedRecord(
      portal,
      (await submittedProject(portal)).convocatoria.id,
    );
    const withExport = await keys();
    await bodyOf(portal.administrador.delete(`/api/files/exports/${record.id}`));
    expect(await keys()).toEqual(withExport);

    const theirs = 'd'.repeat(32);
    await put(theirs, PDF);
    await portal.travelTo(daysAfter(new Date(), 2).toISOString());
    const collect = () => portal.app.get(FileCollector).collect();
    await collect();
    await collect();
    expect(await keys()).toContain(theirs);
    expect(await noticesOf(portal.administrador, 'El almacén de archivos es de otro')).toHaveLength(
      1,
    );
    expect((await bodyOf(portal.administrador.get('/api/storage'))).warning).toContain(
      'take-store',
    );

    await takeStore(portal.database, portal.files);
    await collect();
    expect(await keys()).not.toContain(theirs);
  });
}
