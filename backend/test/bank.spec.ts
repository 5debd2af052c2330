import { accept, justify } from './support/resolution.js';
import { describe, expect, it } from '@jest/globals';
import { PDFDocument } from '@cantoo/pdf-lib';
import sharp from 'sharp';
import { publishedConvocatoria } from './support/convocatorias.js';
import { tasksOf } from './support/deadlines.js';
import { bytesOf } from './support/downloads.js';
import { approve, awardedProject, runningProject } from './support/execution.js';
import { unpackedRecord } from './support/file-jobs.js';
import { linksFor } from './support/gara.js';
import { bodyOf, expectRefusal, idsOf, type Person } from './support/http.js';
import {
  addToCard,
  bankableProject,
  photo,
  publishCard,
  saveCard,
  sendCard,
  setPublicity,
} from './support/network.js';
import { noticesOf } from './support/notices.js';
import { coauthorOf, transfer } from './support/people.js';
import { usePortal } from './support/portal.js';
import type { TestProject } from './support/projects.js';
import { zipOf } from './support/tables.js';

const portal = usePortal();

const search = (query: object = {}) =>
  idsOf(
    portal
      .anonymous()
      .get('/api/public/proyectos')
      .query({ pageSize: 200, ...query }),
  );
const cardOf = ({ owner, url }: TestProject, by: Person = owner) => bodyOf(by.get(`${url}/card`));

describe('a project’s card', () => {
  it('exists only for an accepted award, in a call that has a bank', async () => {
    const project = await awardedProject(portal, { convocatoria: { hasBank: true } });
    await expectRefusal(saveCard(project), 404, 'not_found');
    await bodyOf(accept(project));
    await setPublicity(portal, project.convocatoria, { hasBank: false });
    expect((await bodyOf(project.owner.get(project.url))).hasCard).toBe(false);
    await expectRefusal(saveCard(project), 404, 'not_found');
    await setPublicity(portal, project.convocatoria, {});
    expect((await bodyOf(project.owner.get(project.url))).hasCard).toBe(true);
  });

  it('is suggested to a project that closes without one, if its call has a bank', async () => {
    for (const hasBank of [true, false]) {
      const project = await runningProject(portal, { convocatoria: { hasBank } });
      await justify(project, 100);
      await bodyOf(approve(portal, project));
      expect(await noticesOf(project.owner, 'Cuenta tu proyecto')).toHaveLength(Number(hasBank));
    }
  });

  it('needs a summary, its owner’s consent and an impartial approval, and then cannot change', async () => {
    const project = await bankableProject(portal);
    const { owner, url, id } = project;
    const coauthor = await coauthorOf(
      portal,
      project,
      await portal.signedIn(['presentador', 'coordinador']),
    );
    await expectRefusal(sendCard(project), 409, 'card_incomplete');
    await expectRefusal(saveCard(project, {}, portal.coordinador), 403, 'forbidden');
    await expectRefusal(saveCard(project, { link: 'javascript:alert(1)' }), 400, 'invalid_input');
    await bodyOf(saveCard(project, {}, coauthor));
    await expectRefusal(sendCard({ ...project, owner: coauthor }), 403, 'forbidden');
    await expectRefusal(
      owner.post(`${url}/card/send`).send({ consents: false }),
      400,
      'invalid_input',
    );
    await expectRefusal(portal.coordinador.post(`${url}/card/approve`), 409, 'invalid_state');
    await bodyOf(sendCard(project));
    expect(await tasksOf(portal.coordinador, 'approve_card', id)).toHaveLength(1);
    await expectRefusal(coauthor.post(`${url}/card/approve`), 403, 'own_project');
    expect(await search()).not.toContain(id);

    await bodyOf(portal.coordinador.post(`${url}/card/approve`));
    expect(await search()).toContain(id);
    expect(await tasksOf(portal.coordinador, 'approve_card', id)).toEqual([]);
    await expectRefusal(saveCard(project, { summary: 'Otra cosa.' }), 409, 'invalid_state');
    await expectRefusal(addToCard(project, 'pictures', await photo('Ana')), 409, 'invalid_state');
    expect(
      (await unpackedRecord(portal, project.convocatoria.id)).paths.filter((path) =>
        path.includes('ficha'),
      ),
    ).toHaveLength(2);
  });

  it('is neither consented to nor approved from a screen that showed something else', async () => {
    const project = await bankableProject(portal);
    const first = await bodyOf(saveCard(project));
    await bodyOf(addToCard(project, 'pictures', await photo('Ana')));
    await expectRefusal(sendCard(project).query({ seen: first.stamp }), 409, 'stale_version');
    const { stamp: seen } = await bodyOf(sendCard(project));
    await bodyOf(project.owner.post(`${project.url}/card/withdraw`));
    await bodyOf(saveCard(project, { summary: 'Algo que nadie ha revisado.' }));
    await bodyOf(sendCard(project));
    await expectRefusal(
      portal.coordinador.post(`${project.url}/card/approve`).query({ seen }),
      409,
      'stale_version',
    );
  });

  it('goes back to its authors with the staff’s reason, and needs a new consent', async () => {
    const project = await bankableProject(portal);
    await publishCard(portal, project);
    await bodyOf(
      portal.coordinador.post(`${project.url}/card/send-back`).send({ reason: 'Sale un menor.' }),
    );
    expect(await cardOf(project)).toMatchObject({
      status: 'borrador',
      remark: 'Sale un menor.',
      isPublic: false,
    });
    expect(await noticesOf(project.owner, 'Ficha retirada')).toHaveLength(1);
    await expectRefusal(
      portal.coordinador.post(`${project.url}/card/approve`),
      409,
      'invalid_state',
    );
  });

  it('stores a photo upright, small and with no metadata, and once if it is sent twice', async () => {
    const project = await bankableProject(portal);
    const original = await photo('Ana Pérez', 3000, 2000);
    expect((await sharp(original).metadata()).exif?.toString()).toContain('Ana P');
    for (let times = 0; times < 2; times++) await bodyOf(addToCard(project, 'pictures', original));
    await publishCard(portal, project);
    const { pictures } = await bodyOf(
      portal.anonymous().get(`/api/public/proyectos/${project.id}`),
    );
    expect(pictures).toHaveLength(1);
    for (const [url, most] of [
      [pictures[0].url, 60_000],
      [pictures[0].thumbnailUrl, 10_000],
    ]) {
      const bytes = await bytesOf(portal.anonymous().get(url));
      const { format, exif, xmp, iptc, width, height } = await sharp(bytes).metadata();
      expect({ format, exif, xmp, iptc, isUpright: height > width }).toEqual({
        format: 'webp',
        isUpright: most > 10_000,
      });
      expect(bytes.length).toBeLessThanOrEqual(most);
    }
  });

  it('publishes a material under its title and without its author, and refuses what it cannot clean', async () => {
    const project = await bankableProject(portal);
    const document = await PDFDocument.create();
    document.addPage();
    document.setAuthor('Ana Pérez');
    const { materials } = await bodyOf(
      addToCard(project, 'materials', Buffer.from(await document.save()), 'de Ana.pdf', 'Guía 1/2'),
    );
    expect(materials).toMatchObject([{ name: 'Guía 1-2.pdf' }]);
    const copy = await bytesOf(project.owner.get(`${project.url}/card/files/${materials[0].id}`));
    expect((await PDFDocument.load(copy, { updateMetadata: false })).getAuthor()).toBeUndefined();

    const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
    await expectRefusal(addToCard(project, 'pictures', svg, 'foto.png'), 400, 'invalid_input');
    await expectRefusal(
      addToCard(project, 'materials', await zipOf({ 'a.txt': 'a' }), 'todo.zip'),
      400,
      'invalid_input',
    );
    await expectRefusal(
      addToCard(project, 'materials', Buffer.from('{\\rtf1 hola}'), 'guía.rtf'),
      400,
      'invalid_input',
    );
    expect(
      (await bodyOf(project.owner.delete(`${project.url}/card/files/${materials[0].id}`)))
        .materials,
    ).toEqual([]);
  });
});

describe('the bank', () => {
  it('is searched in Spanish, filtered, and cited by Gara', async () => {
    const welding = await bankableProject(portal, { title: 'Soldadura submarina', familyIds: [2] });
    const other = await bankableProject(portal, { title: 'Taller abierto' });
    await portal.database.query(
      `UPDATE educational_center SET island = 'La Gomera' WHERE id = $1`,
      [welding.centerIds[0]],
    );
    await publishCard(portal, welding, { summary: 'Reparación de pantalanes.' });
    await publishCard(portal, other, {
      summary: 'Cursos para el barrio.',
      results: 'Hubo dos de soldaduras.',
    });

    expect(await search({ q: 'SOLDADURAS' })).toEqual([welding.id, other.id]);
    expect(await search({ q: 'las reparaciones de un pantalan' })).toEqual([welding.id]);
    for (const filter of [
      { familyId: 2 },
      { territory: 'LA GOMERA' },
      { centerId: welding.centerIds[0] },
    ])
      expect(await search(filter)).toEqual([welding.id]);
    expect([await search({ q: 'soldadura', year: 2026 }), await search({ year: 2025 })]).toEqual([
      [welding.id, other.id],
      [],
    ]);
    expect(await search({ q: `'); \\ & | !` })).toEqual([]);

    const [best] = await linksFor(
      await portal.signedIn('presentador'),
      '¿Hay algún proyecto sobre soldadura submarina?',
    );
    expect(best).toBe(`/publico/proyectos/${welding.id}`);
  });

  it('asks a new owner for their own consent, and keeps from them what was written to the last', async () => {
    const project = await bankableProject(portal);
    await publishCard(portal, project);
    await bodyOf(
      (await portal.signedIn('presentador'))
        .post(`/api/bank/${project.id}/messages`)
        .send({ text: 'Mi móvil es…' }),
    );
    await bodyOf(project.owner.post(`${project.url}/card/withdraw`));
    await bodyOf(sendCard(project));
    const owner = await portal.signedIn('presentador');
    await bodyOf(transfer(portal.coordinador, project, owner));
    expect(await cardOf(project, owner)).toMatchObject({ status: 'borrador', introductions: [] });
  });

  it('lets a teacher write to a card’s owner, once, without learning their address', async () => {
    const project = await bankableProject(portal);
    const teacher = await portal.signedIn('presentador');
    const write = (by: Person) =>
      by.post(`/api/bank/${project.id}/messages`).send({ text: '¿Nos pasáis el plano?' });
    await expectRefusal(write(teacher), 404, 'not_found');
    await publishCard(portal, project);
    for (const { text } of await Promise.all([write(teacher), write(teacher)]))
      expect(text).toBe('');
    expect(await noticesOf(project.owner, 'Te escriben')).toMatchObject([
      { body: expect.stringContaining(teacher.email) },
    ]);
    expect((await cardOf(project)).introductions).toMatchObject([{ email: teacher.email }]);
    expect((await cardOf(project, portal.coordinador)).introductions).toEqual([]);
    await expectRefusal(write(project.owner), 409, 'own_message');
  });
});

describe('the search for partners', () => {
  const post = async (by: Person, changes: object = {}) => {
    await bodyOf(
      by
        .post('/api/partner-searches')
        .send({ title: 'Buscamos taller', text: 'De madera.', ...changes }),
    );
    return (await idsOf(by.get('/api/partner-searches?own=true')))[0];
  };
  const seenBy = async (by: Person, id: number) =>
    (await bodyOf(by.get('/api/partner-searches'))).items.find((one) => one.id === id);

  it('shows its answers to its author alone, and never their address', async () => {
    const [author, keen, other] = [
      await portal.signedIn('presentador'),
      await portal.signedIn('presentador'),
      await portal.signedIn('presentador'),
    ];
    const id = await post(author);
    expect(await post(author)).toBe(id);
    const answer = () =>
      keen.post(`/api/partner-searches/${id}/answers`).send({ text: 'Nosotros.' });
    await bodyOf(answer());
    expect((await seenBy(author, id)).answers).toMatchObject([
      { email: keen.email, text: 'Nosotros.' },
    ]);
    expect((await seenBy(other, id)).answers).toEqual([]);
    expect(JSON.stringify(await seenBy(keen, id))).not.toContain(author.email);

    await expectRefusal(other.post(`/api/partner-searches/${id}/close`), 403, 'forbidden');
    await bodyOf(portal.coordinador.post(`/api/partner-searches/${id}/close`));
    expect(await seenBy(other, id)).toBeUndefined();
    await expectRefusal(answer(), 409, 'invalid_state');
    expect(await noticesOf(author, 'La coordinación ha cerrado')).toHaveLength(1);
  });

  it('ends with its call, or after 90 days, and is kept from the readers of a blind call', async () => {
    const { id: convocatoriaId } = await publishedConvocatoria(portal, { blindReview: true });
    const [author, teacher, reader] = [
      await portal.signedIn('presentador'),
      await portal.signedIn('presentador'),
      await portal.signedIn(['presentador', 'evaluador']),
    ];
    const ids = [
      await post(author, { convocatoriaId }),
      await post(author, { title: 'Sin convocatoria' }),
    ];
    const open = async (by: Person) =>
      Promise.all(ids.map(async (id) => Boolean(await seenBy(by, id))));
    expect([await open(teacher), await open(reader)]).toEqual([
      [true, true],
      [false, false],
    ]);
    await portal.travelTo('2026-03-16T10:00:00Z');
    expect(
      await seenBy(reader, await post(author, { title: 'Para el año que viene' })),
    ).toBeDefined();
    expect(await open(teacher)).toEqual([false, true]);
    await expectRefusal(
      author.post('/api/partner-searches').send({ title: 'Tarde', text: 'Tarde', convocatoriaId }),
      400,
      'invalid_input',
    );
    await portal.travelTo('2026-06-01T10:00:00Z');
    expect(await open(teacher)).toEqual([false, false]);
  });
});
