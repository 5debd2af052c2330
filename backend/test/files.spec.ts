import { createHash } from 'node:crypto';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { FileCollector } from '#files/file-collector';
import { lockExclusive } from '#platform/database/locks';
import { bytesOf } from './support/downloads.js';
import { eventually } from './support/eventually.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { NOW, PASSWORD, usePortal } from './support/portal.js';
import { completeDraft, emptyDraft, upload } from './support/projects.js';
import { PDF } from './support/samples.js';

const portal = usePortal();
const MOST_BYTES = 25 * 1024 * 1024;
const MOST_FILES = 60;
const onDisk = () => fs.readdirSync(portal.filesFolder).sort();
const pdfOf = (size: number) => Buffer.concat([PDF], size);
const attachmentsOf = ({ id }) =>
  portal.database.query('SELECT FROM attachment WHERE project_id = $1', [id]);

describe('an upload', () => {
  it.each(['Memoria año Ñ (1).pdf', 'Łódź → ș € Привет.PDF'])(
    'comes back whole as %s',
    async (name) => {
      const draft = await emptyDraft(portal);
      const file = await bodyOf(upload(draft, name));
      expect(file).toMatchObject({
        name,
        size: PDF.length,
        sha256: createHash('sha256').update(PDF).digest('hex'),
      });
      const { headers, body } = await draft.owner.get(`${draft.url}/files/${file.id}`).buffer();
      expect(body).toEqual(PDF);
      expect(headers).toMatchObject({
        'content-type': 'application/pdf',
        'x-content-type-options': 'nosniff',
      });
      expect(headers['content-disposition']).toMatch(/^inline;/);
      expect(decodeURIComponent(headers['content-disposition'])).toContain(name);
    },
  );

  it('keeps the extension of a very long name, and never names a file on disk', async () => {
    const { name } = await bodyOf(upload(await emptyDraft(portal), `${'ñ'.repeat(400)}.pdf`));
    expect(name).toHaveLength(255);
    expect(name).toMatch(/…ñ+\.pdf$/);
    expect(onDisk().filter((key) => !/^[0-9a-f]{32}$/.test(key))).toEqual([]);
  });

  it('is downloaded, not shown, unless it is a PDF or an image', async () => {
    const draft = await emptyDraft(portal);
    const { id } = await bodyOf(
      upload(draft, 'anexos.zip', Buffer.concat([Buffer.from('PK\x03\x04')], 64)),
    );
    expect(
      (await draft.owner.get(`${draft.url}/files/${id}`)).headers['content-disposition'],
    ).toMatch(/^attachment;/);
  });

  it('under the wrong extension is kept unchanged, and downloads as what it is', async () => {
    const draft = await completeDraft(portal);
    const rtf = Buffer.from('{\\rtf1 Memoria}');
    const { id, name } = await bodyOf(upload(draft, 'memoria.doc', rtf));
    const download = () => draft.owner.get(`${draft.url}/files/${id}`);
    expect(name).toBe('memoria.rtf');
    expect(await bytesOf(download())).toEqual(rtf);
    expect((await download()).headers).toMatchObject({
      'content-type': 'application/rtf',
      'content-disposition': 'attachment; filename=memoria.rtf',
    });
  });

  it.each([
    ['falso.pdf', '<html></html>', 'no es el de un archivo PDF'],
    ['vacío.pdf', '', 'está vacío'],
    ['dibujo.svg', '<svg/>', 'Solo se admiten'],
  ])('of %s is refused, and leaves nothing', async (name, text, words) => {
    const draft = await completeDraft(portal);
    const before = onDisk();
    expect(
      (await expectRefusal(upload(draft, name, Buffer.from(text)), 415, 'unsupported_file'))
        .message,
    ).toContain(words);
    expect(await attachmentsOf(draft)).toHaveLength(1);
    expect(onDisk()).toEqual(before);
  });

  it('may be as large as the limit, and no larger', async () => {
    const draft = await emptyDraft(portal);
    await bodyOf(upload(draft, 'justo.pdf', pdfOf(MOST_BYTES)));
    const before = onDisk();
    for (const size of [MOST_BYTES + 1, 2 * MOST_BYTES]) {
      const { message } = await expectRefusal(
        upload(draft, 'grande.pdf', pdfOf(size)),
        413,
        'too_large',
      );
      expect(message).toContain('25 MB');
    }
    expect(await attachmentsOf(draft)).toHaveLength(1);
    expect(onDisk()).toEqual(before);
  });

  it('cut off half way leaves nothing, and the next one works', async () => {
    const draft = await completeDraft(portal);
    const before = onDisk();
    const login = await portal
      .anonymous()
      .post('/api/login')
      .send({ username: draft.owner.username, password: PASSWORD });
    const request = http.request(`${portal.url}${draft.url}/files`, {
      method: 'POST',
      headers: {
        Cookie: login.headers['set-cookie'][0].split(';')[0],
        'Content-Type': 'multipart/form-data; boundary=x',
        'Content-Length': 1_000_000,
      },
    });
    request.on('error', () => undefined);
    request.write('--x\r\nContent-Disposition: form-data; name="file"; filename="a.pdf"\r\n\r\n');
    request.write(pdfOf(500_000));
    await eventually(() => expect(onDisk()).toHaveLength(before.length + 1));
    request.destroy();

    await eventually(() => expect(onDisk()).toEqual(before));
    expect(await attachmentsOf(draft)).toHaveLength(1);
    await bodyOf(upload(draft));
  });

  it('needs one part called file, in a whole form', async () => {
    const { owner, url } = await emptyDraft(portal);
    const post = () => owner.post(`${url}/files`);
    const unfinished =
      '--x\r\nContent-Disposition: form-data; name="file"; filename="a.pdf"\r\n\r\n%PDF-';
    for (const send of [
      () => post().send({}),
      () => post().attach('otro', PDF, 'a.pdf'),
      () => post().attach('file', PDF, 'a.pdf').attach('file', PDF, 'b.pdf'),
      () => post().type('multipart/form-data; boundary=x').send(unfinished),
    ]) {
      await expectRefusal(send(), 400, 'invalid_upload');
    }
  });

  it('past the sixtieth replaces the oldest that no answer names', async () => {
    const draft = await completeDraft(portal);
    const spare = await bodyOf(upload(draft));
    for (let n = 2; n <= MOST_FILES; n += 1) await bodyOf(upload(draft));
    expect(await attachmentsOf(draft)).toHaveLength(MOST_FILES);
    await bodyOf(draft.owner.get(draft.fileUrl));
    await expectRefusal(draft.owner.get(`${draft.url}/files/${spare.id}`), 404, 'not_found');
  });
});

describe('the collector', () => {
  const collect = () => portal.app.get(FileCollector).collect();

  function leave(key: string, modifiedAt: string): string {
    const file = path.join(portal.filesFolder, key);
    fs.appendFileSync(file, '');
    fs.utimesSync(file, new Date(modifiedAt), new Date(modifiedAt));
    return key;
  }

  it('removes only old contents of ours that no row names', async () => {
    const [kept, deleted] = [await completeDraft(portal), await completeDraft(portal)];
    for (const stored of onDisk()) leave(stored, '2026-01-01');
    const [{ key }] = await portal.database.query(
      'SELECT storage_key AS key FROM stored_file WHERE id = $1',
      [deleted.fileId],
    );
    await bodyOf(deleted.owner.delete(deleted.url));
    const spared = [leave('a'.repeat(32), NOW), leave('notas.txt', '2026-01-01')];

    await collect();
    expect(onDisk()).not.toContain(key);
    expect(onDisk()).toEqual(expect.arrayContaining(spared));
    expect(await bodyOf(kept.owner.get(kept.fileUrl).buffer())).toEqual(PDF);
  });

  it('stays away while its lock is held', async () => {
    const orphan = leave('b'.repeat(32), '2026-01-01');
    await portal.database.transaction(async (tx) => {
      await lockExclusive(tx, 'fileCollector');
      await collect();
    });
    expect(onDisk()).toContain(orphan);
    await collect();
    expect(onDisk()).not.toContain(orphan);
  });
});
