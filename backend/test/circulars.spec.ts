import { setTimeout } from 'node:timers/promises';
import { describe, expect, it } from '@jest/globals';
import { MailDelivery } from '#notifications/mail/mail-delivery';
import { MailTransport } from '#notifications/mail/mail-transport';
import { NoticesService } from '#notifications/notices.service';
import { newcomer, postPublic, tokenOf, updateUser } from './support/accounts.js';
import { draftConvocatoria, publishedConvocatoria } from './support/convocatorias.js';
import { runJobAt } from './support/deadlines.js';
import { eventually } from './support/eventually.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { useMailbox } from './support/mailbox.js';
import { say } from './support/network.js';
import { mailTo, noticesOf } from './support/notices.js';
import { coauthorOf } from './support/people.js';
import { usePortal } from './support/portal.js';
import { completeDraft, submit, submittedProject, type TestProject } from './support/projects.js';
import { requestSubsanacion } from './support/subsanaciones.js';

const mailbox = useMailbox();
const portal = usePortal({ mailbox });

const LETTER = {
  subject: 'Sobre {{proyecto}}',
  text: 'Una pregunta, {{nombre}}.\nN.º {{registro}}: {{proyecto}}',
};
const write = (body: object, path = '/api/circulars') =>
  portal.coordinador.post(path).send({ ...LETTER, ...body });
const prefer = (person: Person, changes: object) =>
  bodyOf(person.patch('/api/notices/preferences').send(changes));

describe('writing to the selected', () => {
  it('sends each person one copy, as previewed, and keeps one in each thread', async () => {
    const convocatoria = await publishedConvocatoria(portal);
    const owner = await portal.signedIn('presentador');
    const titled = (title: string) =>
      submittedProject(portal, { convocatoria, owner, changes: { title } });
    const [first, second] = [await titled('Huerto {{nombre}}'), await titled('<b>Radio</b>')];
    const coauthor = await coauthorOf(portal, first);
    const projectIds = [first.id, second.id, first.id, 999_999];

    const preview = await bodyOf(write({ projectIds }, '/api/circulars/preview'));
    const copy = {
      subject: 'Sobre Huerto {{nombre}} y <b>Radio</b>',
      text: 'Una pregunta, Nombre.\nN.º 1: Huerto {{nombre}}\nN.º 2: <b>Radio</b>',
    };
    expect(preview).toMatchObject({
      projects: 2,
      people: 2,
      skipped: 1,
      alreadySent: 0,
      sample: copy,
    });
    expect(await noticesOf(owner, 'Sobre')).toEqual([]);

    const replies = await Promise.all([1, 2].map(() => bodyOf(write({ projectIds }))));
    expect(replies.map(({ people, alreadySent }) => [people, alreadySent]).sort()).toEqual([
      [0, 2],
      [2, 0],
    ]);
    const mail = await mailbox.take(owner.email, copy.subject);
    expect(mail.text).toContain(copy.text);
    expect(mail.html).not.toContain('<b>');
    for (const person of [owner, coauthor])
      expect(await noticesOf(person, 'Sobre')).toHaveLength(1);
    expect(await bodyOf(owner.get(`${second.url}/messages`))).toMatchObject({
      awaits: null,
      items: [
        { subject: 'Sobre <b>Radio</b>', text: 'Una pregunta, Nombre.\nN.º 2: <b>Radio</b>' },
      ],
    });
  });

  it('leaves an unanswered message unanswered, and skips the sender’s own project', async () => {
    const both = await portal.signedIn(['coordinador', 'presentador']);
    const [own, other] = [
      await submittedProject(portal, { owner: both }),
      await submittedProject(portal),
    ];
    await bodyOf(say(other.owner, other, 'Una duda.'));
    expect(
      await bodyOf(both.post('/api/circulars').send({ ...LETTER, projectIds: [own.id, other.id] })),
    ).toMatchObject({ projects: 1, skipped: 1 });
    expect((await bodyOf(both.get(`${other.url}/messages`))).awaits).toBe('staff');
  });

  it('tells a person the same words once, whichever lists they are in, and skips a project that nobody would read', async () => {
    const first = await submittedProject(portal);
    const [second, orphan] = [
      await submittedProject(portal, { owner: first.owner }),
      await submittedProject(portal),
    ];
    await bodyOf(updateUser(portal.administrador, orphan.owner, { isActive: false }));
    const letter = { subject: 'Reunión', text: 'El lunes.' };
    await bodyOf(write({ ...letter, projectIds: [first.id] }));
    expect(await bodyOf(write({ ...letter, projectIds: [second.id, orphan.id] }))).toMatchObject({
      projects: 1,
      people: 0,
      skipped: 1,
    });
    expect(await bodyOf(write({ ...letter, userIds: [first.owner.id] }))).toMatchObject({
      people: 0,
      alreadySent: 1,
    });
    expect(await noticesOf(first.owner, 'Reunión')).toHaveLength(1);
  });

  it('writes to accounts too, once, and names a variable that it does not know', async () => {
    const evaluator = await portal.signedIn('evaluador');
    const body = { userIds: [evaluator.id], subject: 'Gracias', text: 'Gracias, {{Nombre}}.' };
    expect([(await bodyOf(write(body))).people, (await bodyOf(write(body))).alreadySent]).toEqual([
      1, 1,
    ]);
    expect(await noticesOf(evaluator, 'Gracias')).toMatchObject([
      { body: expect.stringContaining('Gracias, Nombre.') },
    ]);
    expect(
      (await expectRefusal(write({ ...body, text: '{{proyecto}}' }), 400, 'invalid_input')).fields
        .text,
    ).toContain('{{proyecto}}');
    await expectRefusal(write({}), 400, 'invalid_input');
  });
});

describe('mail preferences', () => {
  const informal = async (project: TestProject, text: string) =>
    bodyOf(say(portal.coordinador, project, text));

  it('hold back what is not formal, and never a receipt or a request for correction', async () => {
    const project = await completeDraft(portal);
    expect(await bodyOf(project.owner.get('/api/notices/preferences'))).toEqual({
      mail: 'inmediato',
      newConvocatorias: false,
    });
    await prefer(project.owner, { mail: 'nunca' });
    await bodyOf(submit(project));
    await informal(project, 'Hola.');
    await bodyOf(requestSubsanacion(portal.coordinador, project));
    expect((await mailTo(portal, project.owner)).map((subject) => subject.split(':')[0])).toEqual([
      'Solicitud presentada',
      'Tienes una subsanación pendiente',
    ]);
    expect(await noticesOf(project.owner, 'Mensaje')).toHaveLength(1);
  });

  it('gather what is still unread into one mail a day', async () => {
    const project = await submittedProject(portal);
    await prefer(project.owner, { mail: 'diario' });
    await runJobAt(portal, '2026-03-02T09:00:00Z');
    await informal(project, 'Ya leído.');
    await bodyOf(project.owner.post('/api/notices/read'));
    for (const text of ['Primero.', 'Segundo.']) await informal(project, text);
    const daily = async () => (await mailTo(portal, project.owner)).slice(1);
    for (const instant of ['2026-03-02T18:00:00Z', '2026-03-03T07:55:00Z'])
      await runJobAt(portal, instant);
    expect(await daily()).toEqual([]);
    for (const instant of ['2026-03-03T08:00:00Z', '2026-03-03T08:05:00Z', '2026-03-04T08:00:00Z'])
      await runJobAt(portal, instant);
    expect(await daily()).toEqual(['2 avisos sin leer, a 3 de marzo de 2026']);
    expect((await mailbox.take(project.owner.email, '2 avisos')).text).toMatch(
      /Primero\.[^]*Segundo\./,
    );
  });

  it('tell of a new call only those who asked, when it is published', async () => {
    const [keen, other] = [
      await portal.signedIn('presentador'),
      await portal.signedIn('presentador'),
    ];
    await prefer(keen, { newConvocatorias: true });
    expect(await prefer(keen, { mail: 'diario' })).toEqual({
      mail: 'diario',
      newConvocatorias: true,
    });
    const { url } = await draftConvocatoria(portal);
    expect(await noticesOf(keen, 'Nueva convocatoria')).toEqual([]);
    await bodyOf(portal.administrador.post(`${url}/publish`));
    expect(await noticesOf(keen, 'Nueva convocatoria')).toMatchObject([
      { body: expect.stringContaining('hasta el 15 de marzo de 2026') },
    ]);
    expect(await noticesOf(other, 'Nueva convocatoria')).toEqual([]);
  });
});

describe('registering by domain', () => {
  const register = (email: string) => {
    const account = newcomer({ email });
    return { account, reply: postPublic(portal, 'register', account) };
  };

  it('needs a code until a domain is named, and then a verified address of exactly that domain', async () => {
    expect(
      (await expectRefusal(register('ana@educa.example.org').reply, 400, 'invalid_input')).fields,
    ).toHaveProperty('code');
    const settings = (registrationDomains: string[]) =>
      portal.administrador.patch('/api/settings').send({ registrationDomains });
    await expectRefusal(settings(['no es un dominio']), 400, 'invalid_input');
    expect(
      (await bodyOf(settings([' @Educa.Example.org', 'educa.example.org']))).registrationDomains,
    ).toEqual(['educa.example.org']);
    for (const email of [
      'ana@alumnado.educa.example.org',
      'ana@noeduca.example.org',
      'educa.example.org@example.org',
    ])
      expect(
        (await expectRefusal(register(email).reply, 400, 'invalid_input')).fields.email,
      ).toContain('@educa.example.org');

    const { account, reply } = register('Ana@educa.example.org');
    expect(await bodyOf(reply)).toEqual({ mustVerify: true });
    await expectRefusal(portal.login(account.username), 403, 'email_not_verified');
    await bodyOf(
      postPublic(portal, 'verify-email', {
        token: tokenOf(await mailbox.takeLink('ana@educa.example.org', 'Verifica')),
      }),
    );
    expect((await bodyOf(portal.login(account.username))).user.roles).toEqual(['presentador']);
  });
});

// It comes last, since the restart leaves the browsers of the tests above with a dead address.
describe('a large circular', () => {
  it('reaches 2,000 people once each across a restart, behind a receipt and a reminder', async () => {
    const draft = await completeDraft(portal);
    const late = await completeDraft(portal, { convocatoria: draft.convocatoria });
    await portal.database.query(
      `WITH people AS (
         INSERT INTO app_user (username, email, first_name, last_name, created_at)
         SELECT 'masa' || n, 'masa' || n || '@example.org', 'Masa', n::text, now() FROM generate_series(1, 2000) n RETURNING id)
       INSERT INTO project (convocatoria_id, project_type_id, owner_id, status, title, progress, created_at)
       SELECT $1, $2, id, 'borrador', 'Masivo', 0, now() FROM people`,
      [draft.convocatoria.id, draft.convocatoria.typeId],
    );
    const { projectIds } = await bodyOf(
      portal.coordinador
        .get('/api/circulars/audience')
        .query({ convocatoriaId: draft.convocatoria.id }),
    );
    expect(projectIds).toHaveLength(2002);

    // A real SMTP session for each would take minutes, so this stands in for the transport.
    const sent: string[] = [];
    const deliverWith = (meanwhile: () => unknown) => {
      portal.app.get(MailTransport).send = async ({ recipient, subject }) => {
        sent.push(`${recipient} ${subject}`);
        await meanwhile();
        return undefined;
      };
      return portal.app.get(MailDelivery).drain();
    };
    await portal.app.get(MailDelivery).drain();
    let restart: Promise<void> | undefined;
    const copies = () =>
      sent.filter((mail) => mail.startsWith('masa') && mail.includes('Sobre Masivo'));
    const interruptions = async () => {
      if (sent.length === 100) {
        await bodyOf(submit(draft));
        await portal.database.transaction((tx) =>
          portal.app.get(NoticesService).notify(tx, portal.clock.now(), [late.owner.id], {
            title: 'Recordatorio',
            body: 'Mañana.',
            path: '/',
          }),
        );
      }
      if (sent.length === 700) restart = portal.restart();
    };
    await deliverWith(interruptions);
    expect((await bodyOf(write({ projectIds }))).people).toBe(2002);
    await eventually(() => expect(sent.length).toBeGreaterThan(0));
    while (!restart) await setTimeout(50);
    await restart;
    expect(copies().length).toBeLessThan(2000);
    await deliverWith(() => undefined);

    // The restarted portal's own poll may still have the last copy in hand.
    await eventually(() => expect([copies().length, new Set(copies()).size]).toEqual([2000, 2000]));
    expect(sent.slice(100, 102).map((mail) => mail.split(' ')[0])).toEqual([
      draft.owner.email,
      late.owner.email,
    ]);
  });
});
