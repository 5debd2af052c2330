import { once } from 'node:events';
import net from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, describe, expect, it } from '@jest/globals';
import { DrawnDocuments } from '#files/drawn-documents.service';
import { closeConvocatoria } from './support/convocatorias.js';
import { bytesOf, textOf } from './support/downloads.js';
import { eventually } from './support/eventually.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { PASSWORD, usePortal } from './support/portal.js';
import { completeDraft, submit, submittedProject } from './support/projects.js';
import { publish, quickConvocatoria, rankedProjects } from './support/resolution.js';

const portal = usePortal();

describe('a document that cannot change', () => {
  const stored = async () => (await portal.database.query('SELECT FROM drawn_document')).length;
  afterEach(() => portal.database.query('DELETE FROM drawn_document'));

  it('is drawn once for all who ask, and again when it has something new to say', async () => {
    const convocatoria = await quickConvocatoria(portal);
    const [project] = await rankedProjects(portal, convocatoria, [1000]);
    await closeConvocatoria(portal, convocatoria);
    await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
    const url = `${convocatoria.url}/lists/1/pdf`;
    const readers = [portal.coordinador, portal.administrador, project.owner];
    const [first, ...others] = await Promise.all(readers.map((one) => bytesOf(one.get(url))));
    // Two drawings would differ in their identifiers.
    for (const copy of [...others, await bytesOf(project.owner.get(url))])
      expect(copy.equals(first)).toBe(true);
    expect(await portal.database.query('SELECT FROM kept_document')).toHaveLength(1);
    await portal.anonymous().get(url).expect(401);

    expect(await textOf(portal.coordinador.get(`${convocatoria.url}/lists/1/acta`))).toContain(
      'Acta de la',
    );
    await bodyOf(
      portal.administrador.post(`${convocatoria.url}/annul`).send({ reason: 'Sin crédito.' }),
    );
    expect(await textOf(project.owner.get(url))).toContain('no tiene efecto');
  });

  it('is kept for a month, and a draft never is', async () => {
    const draft = await completeDraft(portal);
    await bytesOf(draft.owner.get(`${draft.url}/pdf`));
    expect(await stored()).toBe(0);
    const { owner, url } = await submittedProject(portal);
    for (const path of ['pdf', 'receipt', 'pdf']) await bytesOf(owner.get(`${url}/${path}`));
    for (const [day, left] of [
      ['2026-03-31', 2],
      ['2026-04-02', 0],
    ]) {
      await portal.travelTo(`${day}T10:00:00Z`);
      await portal.app.get(DrawnDocuments).sweep();
      expect(await stored()).toBe(left);
    }
  });
});

describe('a submission that waits unread while the main thread is held up', () => {
  const CLOSE = Date.parse('2026-03-16T00:00:00Z');
  afterEach(() => {
    portal.clock.daysAhead = 0;
  });

  it('is in, with the last instant of the term, and one sent later is not', async () => {
    const draft = await completeDraft(portal);
    const later = await completeDraft(portal, { convocatoria: draft.convocatoria });
    portal.clock.set(undefined);
    const { headers } = await portal.login(draft.owner.username, PASSWORD);
    const lateOwner = await portal.signIn(later.owner.username);
    const socket = net.connect(Number(new URL(portal.url).port), '127.0.0.1');
    await once(socket, 'connect');
    await sleep(100);

    const cookies = [headers['set-cookie']].flat().map((cookie) => cookie.split(';')[0]);
    portal.clock.daysAhead = (CLOSE - 200 - Date.now()) / 86_400_000;
    socket.write(
      `POST ${draft.url}/submit HTTP/1.1\r\nHost: portal.test\r\nCookie: ${cookies.join('; ')}\r\nConnection: close\r\n\r\n`,
    );
    // The portal runs in this thread, so it reads the request only after the close.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 700);
    expect(await text(socket)).toMatch(/^HTTP\/1.1 200[^]*"2026-03-15T23:59:59.999Z"/);

    await eventually(() => expect(Number(portal.clock.now())).toBeGreaterThan(CLOSE + 1000));
    await expectRefusal(submit({ ...later, owner: lateOwner }), 409, 'call_not_open');
  });
});
