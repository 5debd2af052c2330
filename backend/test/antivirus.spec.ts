import { once } from 'node:events';
import net from 'node:net';
import { afterAll, describe, expect, it } from '@jest/globals';
import { Quarantine } from '#files/antivirus/quarantine.service';
import { ScanQueue } from '#files/antivirus/scan-queue';
import { DocumentTexts } from '#files/text/document-texts.service';
import { StoredFile } from '#model/files/stored-file.entity';
import { SIGNATURE, CLAMD, clamdIn, MARK } from '../../scripts/lib/clamd.mjs';
import { asDocx } from './fixtures/bases.js';
import { closeConvocatoria, convocatoriaWithForm } from './support/convocatorias.js';
import { bytesOf, textOf } from './support/downloads.js';
import { eventually } from './support/eventually.js';
import { unpackedRecord } from './support/file-jobs.js';
import { field, formPlus } from './support/forms.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { addToCard, bankableProject, photo, publishCard } from './support/network.js';
import { noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import { completeDraft, emptyDraft, save, submit, upload } from './support/projects.js';
import { content, PDF } from './support/samples.js';
import { scratchFolder } from './support/scratch.js';

const clamd = await clamdIn(scratchFolder());
const portal = usePortal({ environment: { CLAMD_URL: clamd.url } });
afterAll(() => clamd.kill());

const pdfWith = (text: string) => Buffer.concat([PDF, Buffer.from(`% ${text}\n`)]);
const antivirus = () => bodyOf(portal.coordinador.get('/api/storage/antivirus'));
const scanned = () =>
  eventually(async () => expect(await antivirus()).toMatchObject({ answers: true, waiting: 0 }));
const tasks = async () =>
  JSON.stringify(await bodyOf(portal.administrador.get('/api/dashboard/tasks')));

async function restartWith(...limits: string[]) {
  await clamd.kill();
  await clamd.start(limits);
}

async function submittedWith(bytes: Buffer, name = 'memoria.pdf') {
  const project = await emptyDraft(portal);
  const { id: fileId } = await bodyOf(upload(project, name, bytes));
  const answers = { ...content().answers, memoria: fileId };
  await bodyOf(save(project, content({ centerId: portal.centerId, answers })));
  const { status } = await bodyOf(submit(project));
  return { ...project, status, fileId, fileUrl: `${project.url}/files/${fileId}` };
}

(CLAMD ? describe : describe.skip)('with clamd', () => {
  it('lets a teacher submit while it is dead, and scans the file when it returns', async () => {
    const project = await submittedWith(PDF);
    await closeConvocatoria(portal, project.convocatoria);
    expect(project.status).toBe('presentado');
    expect(await antivirus()).toMatchObject({ enabled: true, answers: false, waiting: 1 });
    expect(await bytesOf(project.owner.get(project.fileUrl))).toEqual(PDF);
    await expectRefusal(portal.coordinador.get(project.fileUrl), 409, 'file_not_scanned');
    await portal.travelTo(new Date(portal.clock.now().getTime() + 3_600_000).toISOString());
    expect(await tasks()).toContain('1 archivo espera al antivirus');

    await clamd.start();
    await scanned();
    expect(await bytesOf(portal.coordinador.get(project.fileUrl))).toEqual(PDF);
    expect(await tasks()).not.toContain('antivirus');
  });

  it('withholds an infected file from everybody, and tells its owner and the staff once', async () => {
    const project = await submittedWith(pdfWith(MARK), 'con bicho.pdf');
    await scanned();
    for (const reader of [project.owner, portal.coordinador])
      await expectRefusal(reader.get(project.fileUrl), 409, 'file_infected');
    expect(await noticesOf(project.owner, 'El antivirus')).toMatchObject([
      { title: 'El antivirus ha retenido tu archivo «con bicho.pdf»' },
    ]);
    expect(await noticesOf(portal.coordinador, 'El antivirus')).toHaveLength(1);
    expect((await antivirus()).withheld).toMatchObject([
      { status: 'infected', detail: SIGNATURE, name: 'con bicho.pdf', project: { id: project.id } },
    ]);

    const { files } = await unpackedRecord(portal, project.convocatoria.id);
    const texts = [...files.values()].map(String);
    expect(texts.filter((text) => text.includes(MARK))).toEqual([]);
    expect(texts.join()).toContain('El antivirus ha encontrado un programa dañino');
  });

  it("does not tell the staff the name of a draft's file", async () => {
    await bodyOf(upload(await emptyDraft(portal), 'privado.pdf', pdfWith(`${MARK} 2`)));
    await scanned();
    const state = await antivirus();
    expect(state.withheld[0]).toMatchObject({ status: 'infected', name: null, project: null });
    const notices = await noticesOf(portal.coordinador, 'El antivirus');
    expect(JSON.stringify([state, notices])).not.toContain('privado');
  });

  it.each(['StreamMaxLength', 'MaxFileSize'])(
    'does not call a file over %s clean, and frees it once the limit is raised',
    async (limit) => {
      await restartWith(`${limit} 100K`);
      const large = pdfWith(limit.padEnd(300_000, '.'));
      const { owner, fileId, fileUrl } = await submittedWith(large);
      await scanned();
      expect((await antivirus()).withheld[0]).toMatchObject({ id: fileId, status: 'unscannable' });
      await expectRefusal(portal.coordinador.get(fileUrl), 409, 'file_not_scanned');
      expect((await bytesOf(owner.get(fileUrl))).equals(large)).toBe(true);

      await restartWith();
      const rescan = () => portal.administrador.post(`/api/storage/antivirus/${fileId}/rescan`);
      await bodyOf(rescan());
      await expectRefusal(rescan(), 409, 'invalid_state');
      await scanned();
      expect((await bytesOf(portal.coordinador.get(fileUrl))).equals(large)).toBe(true);
    },
  );

  it('trusts no clamd that keeps quiet about its limits, and says why', async () => {
    await clamd.kill();
    await clamd.start(['MaxFileSize 100K'], { alerts: false });
    await eventually(async () => expect((await antivirus()).fault).toContain('AlertExceedsMax'));
    const { fileUrl } = await submittedWith(pdfWith(MARK.padStart(300_000, '.')));
    await expectRefusal(portal.coordinador.get(fileUrl), 409, 'file_not_scanned');
    expect(await antivirus()).toMatchObject({ answers: false, waiting: 1 });

    await restartWith();
    await scanned();
    await expectRefusal(portal.coordinador.get(fileUrl), 409, 'file_infected');
  });

  it('waits for a clamd that hangs once, and not for each file', async () => {
    await clamd.kill();
    const sockets: net.Socket[] = [];
    const hung = net.createServer((socket) => sockets.push(socket.on('error', () => {})));
    await once(hung.listen(Number(new URL(clamd.url).port), '127.0.0.1'), 'listening');
    const queue = portal.app.get(ScanQueue);
    const { patienceMs } = queue;
    queue.patienceMs = 100;
    const project = await emptyDraft(portal);
    const refusals: unknown[] = [];
    for (const name of ['a', 'b', 'c', 'd']) {
      const { id } = await bodyOf(upload(project, `${name}.pdf`, pdfWith(name)));
      const { storageKey } = await portal.database.manager.findOneByOrFail(StoredFile, { id });
      refusals.push((await portal.app.get(Quarantine).refusal(storageKey))?.code);
    }

    queue.patienceMs = patienceMs;
    for (const socket of sockets) socket.destroy();
    await once(hung.close(), 'close');
    await clamd.start();
    await scanned();
    expect(refusals).toEqual(Array(4).fill('file_not_scanned'));
    // Each wait takes a connection. The queue's own turn may take another.
    expect([1, 2]).toContain(sockets.length);
  });

  it("takes a call's logo only once it is found clean", async () => {
    const { url } = await convocatoriaWithForm(portal, formPlus());
    const picture = await photo('Logo');
    const send = (bytes: Buffer) =>
      portal.administrador.post(`${url}/logos`).attach('file', bytes, 'logo.jpg');
    await expectRefusal(send(Buffer.concat([picture, Buffer.from(MARK)])), 409, 'file_infected');
    expect((await bodyOf(send(picture))).logos).toHaveLength(1);
    await clamd.kill();
    await expectRefusal(send(picture), 409, 'file_not_scanned').finally(() => clamd.start());
  });

  it('leaves out of a PDF only the pictures that its reader may not have', async () => {
    const convocatoria = await convocatoriaWithForm(portal, formPlus(field('texto', 'rich_text')));
    const project = await completeDraft(portal, { convocatoria });
    const figure = async (alt: string) =>
      `![${alt}](archivo:${(await bodyOf(upload(project, `${alt}.jpg`, await photo(alt)))).id})`;
    const clean = await figure('limpia');
    await scanned();
    await clamd.kill();
    await bodyOf(save(project, { answers: { texto: `${clean}\n\n${await figure('nueva')}` } }));
    const leftOut = async (reader: typeof project.owner) =>
      (await textOf(reader.get(`${project.url}/pdf`))).match(/(?<=mostrar la imagen: )\w+/g);
    const inDraft = await leftOut(project.owner);
    await bodyOf(submit(project));
    const inSent = await leftOut(portal.coordinador);

    await clamd.start();
    await scanned();
    expect([inDraft, inSent, await leftOut(portal.coordinador)]).toEqual([null, ['nueva'], null]);
  });

  it("checks a waiting file's anonymity for its uploader, and gives its text to nobody else", async () => {
    await clamd.kill();
    const convocatoria = await convocatoriaWithForm(portal, formPlus(), { blindReview: true });
    const project = await completeDraft(portal, { convocatoria });
    const docx = Buffer.from(await asDocx([['Una memoria que no nombra a nadie.']]));
    const { id } = await bodyOf(upload(project, 'memoria.docx', docx));
    await bodyOf(save(project, { answers: { memoria: id } }));
    const { unchecked } = await bodyOf(project.owner.get(`${project.url}/anonymity`));
    const file = await portal.database.manager.findOneByOrFail(StoredFile, { id });
    const forGara = await portal.app
      .get(DocumentTexts)
      .of(file)
      .catch(({ code }) => code);

    await clamd.start();
    expect([unchecked, forGara]).toEqual([[], 'file_not_scanned']);
  });

  it("does not let a browser keep the refusal of a card's picture", async () => {
    const project = await bankableProject(portal);
    await clamd.kill();
    await bodyOf(addToCard(project, 'pictures', await photo('Ana')));
    await publishCard(portal, project);
    const visitor = portal.anonymous();
    const { pictures } = await bodyOf(visitor.get(`/api/public/proyectos/${project.id}`));
    const { status, headers } = await visitor.get(pictures[0].url);

    await clamd.start();
    expect([status, headers['cache-control']]).toEqual([409, 'no-store']);
  });

  it('serves what was waiting once the antivirus is taken away, but nothing infected', async () => {
    const infected = await submittedWith(pdfWith(`${MARK} 3`));
    await scanned();
    await clamd.kill();
    const waiting = await submittedWith(pdfWith('limpio'));
    portal.settings.CLAMD_URL = undefined;
    await portal.restart();
    const staff = await portal.signIn(portal.coordinador.username);
    await bytesOf(staff.get(waiting.fileUrl));
    await expectRefusal(staff.get(infected.fileUrl), 409, 'file_infected');
  });
});
