import { beforeAll, describe, expect, it, jest } from '@jest/globals';
import { MailDelivery } from '#notifications/mail/mail-delivery';
import { SampleData } from '#demo/sample-data.service';
import { SampleSteps } from '#demo/sample-steps.service';
import { claimDatabase } from '#settings/claim-database';
import { remindersOf, tasksOf } from './support/deadlines.js';
import { pagesOf } from './support/downloads.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { useMailbox } from './support/mailbox.js';
import { noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';

const ACCOUNTS = {
  administrador: ['administrador'],
  coordinador: ['coordinador'],
  evaluador: ['evaluador'],
  evaluador2: ['evaluador'],
  corrector: ['corrector'],
  direccion: ['presentador'],
  comision: ['visitante'],
  presentador: ['presentador'],
  presentador2: ['presentador'],
  visitante: ['visitante'],
  multirol: ['coordinador', 'evaluador', 'presentador'],
};
const TWIN = 'Gemelo digital del taller de mecanizado';

describe('the sample portal, made again after a run that was cut short', () => {
  const mailbox = useMailbox();
  const portal = usePortal({ mailbox, demo: true, empty: true });
  const ensure = (onStart?: () => void) => portal.app.get(SampleData).ensure(onStart);
  const as = (username: string) => portal.signIn(username, 'demo-red-fp');

  beforeAll(async () => {
    jest.spyOn(portal.app.get(SampleSteps), 'submit').mockRejectedValueOnce(new Error('cut short'));
    await expect(ensure()).rejects.toThrow('cut short');
    await claimDatabase(portal.database, portal.keys, true);
    await ensure();
  });

  it('offers its accounts', async () => {
    const accounts = await bodyOf(portal.anonymous().get('/api/demo/accounts'));
    expect(Object.fromEntries(accounts.map(({ username, roles }) => [username, roles]))).toEqual(
      ACCOUNTS,
    );
  });

  it.each(Object.entries(ACCOUNTS))(
    'signs in %s, with work waiting unless it only observes',
    async (username, roles) => {
      const person = await as(username);
      expect((await bodyOf(person.get('/api/user'))).roles).toEqual(roles);
      const tasks = await bodyOf(person.get('/api/dashboard/tasks'));
      expect(tasks.length > 0).toBe(username !== 'visitante');
    },
  );

  it('gives presentador a complete draft, and a subsanación on another project', async () => {
    const person = await as('presentador');
    const { items } = await bodyOf(person.get('/api/proyectos?q=gemelo'));
    expect(items).toMatchObject([
      { title: TWIN, status: 'borrador', actions: { submit: { allowed: true } } },
    ]);
    const url = `/api/proyectos/${items[0].id}`;
    expect((await bodyOf(person.get(url))).problems).toEqual([]);
    expect((await bodyOf(person.get('/api/subsanation-requests?status=pendiente'))).total).toBe(1);
    await expectRefusal((await as('presentador2')).get(url), 404, 'not_found');
  });

  it('is made only once, and never served as real data', async () => {
    const onStart = jest.fn();
    await ensure(onStart);
    expect(onStart).not.toHaveBeenCalled();
    const convocatorias = await bodyOf((await as('administrador')).get('/api/convocatorias'));
    expect(convocatorias.map(({ status }) => status)).toEqual([
      'borrador',
      'en_curso',
      'en_curso',
      'en_curso',
      'en_evaluacion',
      'provisional',
      'resuelta',
      'resuelta',
      'archivada',
    ]);
    await expect(claimDatabase(portal.database, portal.keys, false)).rejects.toThrow(
      'datos de ejemplo',
    );
  });

  it('has an overdue request, no extension of a term to subsanar, and excluded projects', async () => {
    const person = await as('coordinador');
    expect(await tasksOf(person, 'overdue_subsanacion')).toHaveLength(1);
    for (const { id } of await bodyOf(person.get('/api/convocatorias'))) {
      const convocatoria = await bodyOf(person.get(`/api/convocatorias/${id}`));
      expect([convocatoria.subsanacionDays, convocatoria.subsanacionExtendable]).toEqual([
        10,
        false,
      ]);
    }
    expect((await bodyOf(person.get('/api/proyectos?status=excluido'))).total).toBe(2);
    expect(await noticesOf(person, 'Resumen de plazos')).toHaveLength(1);
  });

  it('has a draft with a history', async () => {
    const person = await as('presentador');
    const [{ id }] = (await bodyOf(person.get('/api/proyectos?status=borrador&q=gemelo'))).items;
    expect((await bodyOf(person.get(`/api/proyectos/${id}/draft-history`))).total).toBe(2);
  });

  it('has work waiting at each step after the ranking', async () => {
    const waiting = {
      coordinador: ['answer_alegacion', 'offer_credit'],
      presentador: ['review_result', 'justify_award'],
      corrector: ['review_justification'],
    };
    for (const [username, kinds] of Object.entries(waiting)) {
      const person = await as(username);
      for (const kind of kinds) expect(await tasksOf(person, kind)).toHaveLength(1);
    }
  });

  it('has a certificate that fits on one page with its logos and signature', async () => {
    const holder = await as('presentador2');
    const certificates = await bodyOf(holder.get('/api/user/certificates'));
    expect(certificates).toHaveLength(1);
    expect(await pagesOf(holder.get(`/api/certificates/${certificates[0].id}`))).toHaveLength(1);
  });

  it('moves its clock without ending a session, and sends the reminders that come due', async () => {
    const [person, presentador] = [await as('visitante'), await as('presentador')];
    const aboutRequest = async () =>
      (await remindersOf(presentador)).filter((title) => title.includes('subsan'));
    expect(await aboutRequest()).toEqual([]);
    // Its request was made on Friday 27 February, and ends on Friday 13 March.
    for (const days of [8, 2, 20]) await bodyOf(person.post('/api/demo/clock').send({ days }));
    expect(await aboutRequest()).toEqual([
      expect.stringMatching(/^03-10 Recordatorio/),
      expect.stringMatching(/^03-12 Último aviso/),
      expect.stringMatching(/^04-01 Ha terminado/),
    ]);
    expect(await bodyOf(person.get('/api/portal'))).toMatchObject({
      demo: true,
      // It is still ten in the morning in the Canaries, where the clocks have gone forward.
      now: '2026-04-01T09:00:00.000Z',
    });
    const convocatorias = await bodyOf(person.get('/api/convocatorias'));
    expect(convocatorias.map(({ status }) => status)).toEqual([
      'en_curso',
      'en_curso',
      'en_evaluacion',
      'en_evaluacion',
      'provisional',
      'resuelta',
      'resuelta',
      'archivada',
    ]);
  });

  it('sends no mail, even with an SMTP server', async () => {
    await portal.app.get(MailDelivery).drain();
    expect((await bodyOf(portal.anonymous().get('/api/portal'))).sendsMail).toBe(false);
    expect(await portal.database.query('SELECT FROM mail WHERE attempts > 0')).toEqual([]);
    expect(mailbox.received).toEqual([]);
  });
});
