import { describe, expect, it } from '@jest/globals';
import ical from 'node-ical';
import { SaxesParser } from 'saxes';
import { NEW_PASSWORD, newcomer, postPublic, updateUser } from './support/accounts.js';
import {
  convocatoriaInput,
  draftConvocatoria,
  publishedConvocatoria,
} from './support/convocatorias.js';
import { bodyOf, expectRefusal, idsOf, type Person } from './support/http.js';
import { OPEN_TO_ALL, pageAt, setPublicity } from './support/network.js';
import { OPERATIONS, pathWith } from './support/operations.js';
import { PASSWORD, PUBLIC_URL, usePortal } from './support/portal.js';
import { submittedProject } from './support/projects.js';
import { proposalsOn } from './support/proposals.js';
import { resolve, resolvedProjects } from './support/resolution.js';
import { requestSubsanacion } from './support/subsanaciones.js';

const portal = usePortal();

const HOSTILE = `<script>alert(1)</script> & "a", b; ]]> \\n`;
const publicIds = () => idsOf(portal.anonymous().get('/api/public/convocatorias'));

/** Read by a library that shares no code with the one that writes them. */
async function eventsAt(path: string, about: string): Promise<any[]> {
  const components = Object.values<any>(ical.sync.parseICS(await pageAt(portal, path)));
  return components
    .filter(({ type, url }) => type === 'VEVENT' && new URL(url).pathname === about)
    .map(({ uid, sequence, start, summary, status }) => ({
      uid,
      sequence: Number(sequence),
      day: start.toLocaleDateString('sv'),
      summary,
      status,
    }));
}

/** It throws unless the text is well-formed XML. */
function textsOf(xml: string, element: string): string[] {
  const texts: string[] = [];
  let open = '';
  const parser = new SaxesParser();
  parser.on('opentag', ({ name }) => (open = name));
  parser.on('text', (text) => open === element && text.trim() && texts.push(text));
  parser.write(xml).close();
  return texts;
}

describe('a call', () => {
  it('is private until it is both published and made public, at any stage', async () => {
    const convocatoria = await draftConvocatoria(portal);
    const { id, url } = convocatoria;
    const put = async (changes: object) =>
      (await bodyOf(portal.administrador.put(url).send(convocatoriaInput(changes)))).isPublic;
    expect([await put({}), await put({ isPublic: true }), await put({})]).toEqual([
      false,
      true,
      true,
    ]);
    expect(await publicIds()).not.toContain(id);
    const { stamp: seen } = await bodyOf(portal.administrador.post(`${url}/publish`));
    expect(await publicIds()).toContain(id);

    const copy = await bodyOf(portal.administrador.post(`${url}/duplicate`));
    expect([copy.isPublic, (await publicIds()).includes(copy.id)]).toEqual([true, false]);

    await bodyOf(portal.administrador.post(`${url}/annul`).send({ reason: 'Sin crédito' }));
    await expectRefusal(
      portal.administrador.post(`${url}/publicity`).query({ seen }).send(OPEN_TO_ALL),
      409,
      'stale_version',
    );
    await setPublicity(portal, convocatoria, { isPublic: false });
    await expectRefusal(
      portal.anonymous().get(`/api/public/convocatorias/${id}`),
      404,
      'not_found',
    );
  });

  it('has its title, description and sitemap in the HTML, with no script and no cookie', async () => {
    const bases = `# Objeto\n\n${HOSTILE}\n\n[a](javascript:alert(1)) ![b](https://example.com/b.png) [BOC](https://example.com/boc)`;
    const { id } = await publishedConvocatoria(portal, { isPublic: true, title: HOSTILE, bases });
    const { text, headers } = await portal
      .anonymous()
      .get(`/publico/convocatorias/${id}?utm_source=correo`);
    expect(headers['content-type']).toMatch(/^text\/html/);
    expect(headers['set-cookie']).toBeUndefined();
    expect(text).toContain('<title>&lt;script>alert(1)');
    expect(text).toContain(
      '<meta name="description" content="Plazo abierto. Admite proyectos hasta el 15 de marzo de 2026, 23:59',
    );
    expect(text).toMatch(/<link rel="sitemap"[^>]+\/publico\/sitemap.xml/);
    expect(text).toContain(
      '<a href="https://example.com/boc" title="https://example.com/boc" target="_blank" rel="noreferrer nofollow">BOC</a>',
    );
    expect(text).not.toMatch(/<script|href="javascript|src="http/);

    expect(textsOf(await pageAt(portal, '/publico/sitemap.xml'), 'loc')).toContain(
      `${PUBLIC_URL}/publico/convocatorias/${id}`,
    );
    expect(textsOf(await pageAt(portal, '/publico/convocatorias.atom'), 'title')).toContain(
      HOSTILE,
    );
    expect(await pageAt(portal, '/robots.txt')).toContain(
      `Sitemap: ${PUBLIC_URL}/publico/sitemap.xml`,
    );
  });

  it('says which project is approved with no funding', async () => {
    const { ranked, decide } = proposalsOn(portal);
    const { convocatoria, projects } = await ranked([5000, 4000], { isPublic: true });
    await decide(projects[1], 0);
    await resolve(portal, convocatoria);
    const page = await pageAt(portal, `/publico/convocatorias/${convocatoria.id}/listas/2`);
    expect(page.match(/Sin financiación/g)).toHaveLength(1);
  });

  it('lists the same outcomes and amounts as the portal, and says which list has been replaced', async () => {
    const [{ convocatoria }] = await resolvedProjects(portal, [9000, 9000], {
      isPublic: true,
      credit: 1_000_000,
    });
    const { content } = await bodyOf(portal.coordinador.get(`${convocatoria.url}/lists/2`));
    const url = `/api/public/convocatorias/${convocatoria.id}`;
    const { items, total } = await bodyOf(portal.anonymous().get(`${url}/lists/2`));
    expect([total, items.map(({ outcome, awarded }) => [outcome, awarded])]).toEqual([
      2,
      [
        ['concedido', 900_000],
        ['reserva', 0],
      ],
    ]);
    expect(content.rows).toMatchObject(items);
    expect((await bodyOf(portal.anonymous().get(url))).lists.map(({ caveat }) => caveat)).toEqual([
      null,
      'Esta lista ha sido sustituida por la lista n.º 2.',
    ]);
  });
});

describe('the calendar of calls', () => {
  it('moves the event of a close that is extended, and cancels it with the call', async () => {
    const { id, url } = await publishedConvocatoria(portal, {
      isPublic: true,
      title: `Año, "largo"; ${'ñ'.repeat(120)}`,
    });
    const events = () => eventsAt('/publico/calendario.ics', `/publico/convocatorias/${id}`);
    const [opening, close] = await events();
    expect([opening, close]).toMatchObject([
      { day: '2026-03-01', sequence: 0 },
      {
        day: '2026-03-15',
        sequence: 0,
        status: 'CONFIRMED',
        summary: `Último día: Año, "largo"; ${'ñ'.repeat(120)}`,
      },
    ]);
    expect(await events()).toEqual([opening, close]);

    await bodyOf(
      portal.administrador
        .post(`${url}/extend`)
        .send({ closesOn: '2026-03-30', reason: 'Más tiempo' }),
    );
    expect(await events()).toMatchObject([
      { uid: opening.uid },
      { uid: close.uid, day: '2026-03-30', sequence: 1 },
    ]);
    await bodyOf(portal.administrador.post(`${url}/annul`).send({ reason: 'Sin crédito' }));
    expect((await events())[1]).toMatchObject({ uid: close.uid, status: 'CANCELLED', sequence: 2 });
  });
});

describe('a person’s calendar', () => {
  const addressFor = async (person: Person) =>
    (await bodyOf(person.post('/api/user/calendar'))).url.slice(PUBLIC_URL.length);
  const statusAt = async (path: string) => (await portal.anonymous().get(path)).status;

  it('has their deadlines and nobody else’s, and moves one that moves', async () => {
    const project = await submittedProject(portal, {
      convocatoria: await publishedConvocatoria(portal, { subsanacionExtendable: true }),
    });
    const { id } = await bodyOf(requestSubsanacion(portal.coordinador, project));
    const address = await addressFor(project.owner);
    const [before, ...others] = await eventsAt(address, `/subsanaciones/${id}`);
    expect([before, others]).toMatchObject([
      { day: '2026-03-16', summary: expect.stringContaining('Huerto solar') },
      [],
    ]);
    expect(
      await eventsAt(
        await addressFor(await portal.signedIn('presentador')),
        `/subsanaciones/${id}`,
      ),
    ).toEqual([]);

    await bodyOf(
      project.owner
        .post(`/api/subsanation-requests/${id}/extension`)
        .send({ workingDays: 2, reason: 'Baja' }),
    );
    await bodyOf(
      portal.coordinador
        .post(`/api/subsanation-requests/${id}/extension/decision`)
        .send({ granted: true }),
    );
    expect(await eventsAt(address, `/subsanaciones/${id}`)).toEqual([
      { ...before, day: '2026-03-18', sequence: 1 },
    ]);
  });

  it('stops at an address that is replaced or revoked, or whose account is deactivated or changes its password', async () => {
    const person = await portal.signedIn('presentador');
    const [first, second] = [await addressFor(person), await addressFor(person)];
    expect([await statusAt(first), await statusAt(second)]).toEqual([404, 200]);
    expect(await portal.dump()).not.toContain(second.split('=')[1]);
    await bodyOf(person.delete('/api/user/calendar'));
    expect(await statusAt(second)).toBe(404);

    const third = await addressFor(person);
    await bodyOf(
      person.post('/api/users/change-password').send({
        currentPassword: PASSWORD,
        newPassword: NEW_PASSWORD,
        confirmPassword: NEW_PASSWORD,
      }),
    );
    expect(await statusAt(third)).toBe(404);
    const fourth = await addressFor(person);
    await bodyOf(updateUser(portal.administrador, person, { isActive: false }));
    expect(await statusAt(fourth)).toBe(404);
  });
});

describe('the public side', () => {
  it('offers no registration by domain on a portal with no mail, where no address can be verified', async () => {
    await bodyOf(
      portal.administrador.patch('/api/settings').send({ registrationDomains: ['example.org'] }),
    );
    expect((await bodyOf(portal.anonymous().get('/api/portal'))).registrationDomains).toEqual([]);
    await expectRefusal(postPublic(portal, 'register', newcomer()), 400, 'invalid_input');
  });

  it('refuses an address that has read too much, on every route, until its window ends', async () => {
    await portal.database.query('DELETE FROM attempt');
    await publicIds();
    await portal.database.query('UPDATE attempt SET count = 19999');
    await publicIds();
    const routes = OPERATIONS.filter(({ path }) =>
      /^\/(publico|robots|api\/public\/|api\/calendar\.ics)/.test(path),
    );
    expect(routes.length).toBeGreaterThan(15);
    for (const route of routes)
      await expectRefusal(portal.anonymous().get(pathWith(route)), 429, 'too_many_attempts');
    await bodyOf(portal.coordinador.get('/api/convocatorias'));
    await portal.travelTo('2026-03-02T10:16:00Z');
    await publicIds();
  });
});
