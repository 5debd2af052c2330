import { createHmac } from 'node:crypto';
import { afterEach, expect, it } from '@jest/globals';
import { RETRY_MINUTES, WebhookSender } from '#webhooks/webhook-sender';
import { eventually } from './support/eventually.js';
import { pay, REASON, runningProject } from './support/execution.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import { completeDraft, submit, submittedProject } from './support/projects.js';
import { useReceiver } from './support/receiver.js';
import { answeredSubsanacion, verify } from './support/subsanaciones.js';

const portal = usePortal({ environment: { WEBHOOK_ALLOWED_HOSTS: '127.0.0.1' }, silent: true });
const receiver = useReceiver();

const TOPICS = ['solicitudes', 'subsanaciones', 'listas', 'ayudas', 'pagos'];
const listed = () => bodyOf(portal.administrador.get('/api/webhooks'));
const log = async () => (await bodyOf(portal.administrador.get('/api/webhooks/deliveries'))).items;
const create = (input: object) => portal.administrador.post('/api/webhooks').send(input);

async function webhookAt(path: string, topics = ['solicitudes']) {
  const input = { name: 'Gestión', url: receiver.url + path, topics };
  const { id, secret } = await bodyOf(create(input));
  return { id, secret, input, url: `/api/webhooks/${id}` };
}

/** The portal also looks at the queue by itself, and may be in the middle of an attempt. */
async function sent() {
  await portal.app.get(WebhookSender).drain();
  const leased = 'SELECT FROM webhook_delivery WHERE leased_until IS NOT NULL';
  await eventually(async () => expect(await portal.database.query(leased)).toEqual([]));
  return receiver.received.map(({ body }) => JSON.parse(body));
}

/** Checked by hand, as an integrator with no library would. */
function isSigned({ headers, body }: (typeof receiver.received)[number], secret: string) {
  const signature = createHmac('sha256', Buffer.from(secret.slice('whsec_'.length), 'base64'))
    .update(`${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`)
    .digest('base64');
  return headers['webhook-signature'] === `v1,${signature}`;
}

const later = (minutes: number) =>
  portal.travelTo(new Date(portal.clock.now().getTime() + minutes * 60_000).toISOString());

afterEach(async () => {
  for (const { id } of await listed())
    await bodyOf(portal.administrador.delete(`/api/webhooks/${id}`));
  Object.assign(receiver, { received: [], replies: {} });
});

it('tells of a project from its submission to its payment, signed, and with ids alone', async () => {
  const { secret } = await webhookAt('/todo', TOPICS);
  let subsanacionId;
  const project = await runningProject(portal, {
    submitted: async (submitted) => {
      const subsanacion = await answeredSubsanacion(portal, submitted);
      subsanacionId = subsanacion.id;
      await bodyOf(verify(portal.coordinador, subsanacion, [true]));
    },
  });
  await bodyOf(pay(portal, project, 100));
  const [{ id: entryId }] = await portal.database.query('SELECT id FROM ledger_entry');
  await bodyOf(portal.coordinador.post(`${project.url}/payments/${entryId}/reverse`).send(REASON));

  const convocatoriaId = project.convocatoria.id;
  const ids = { convocatoriaId, projectId: project.id };
  const events = (await sent()).map(({ type, data }) => [type, data]);
  const expected = [
    ['solicitud.presentada', ids],
    ['subsanacion.solicitada', { ...ids, subsanacionId }],
    ['subsanacion.respondida', { ...ids, subsanacionId }],
    ['subsanacion.revisada', { ...ids, subsanacionId }],
    ['solicitud.admitida', ids],
    ['lista.publicada', { convocatoriaId, listNumber: 1 }],
    ['ayuda.concedida', ids],
    ['lista.publicada', { convocatoriaId, listNumber: 2 }],
    ['ayuda.aceptada', ids],
    ['pago.registrado', { ...ids, entryId }],
    ['apunte.anulado', { ...ids, entryId }],
  ];
  expect(events).toEqual(expect.arrayContaining(expected));
  expect(events).toHaveLength(expected.length);
  expect(receiver.received.filter((request) => !isSigned(request, secret))).toEqual([]);
  expect((await portal.dump()) + JSON.stringify(await listed())).not.toContain(secret.slice(6));
});

it('sends nothing for another topic, or for a command that was rolled back', async () => {
  await webhookAt('/pagos', ['pagos']);
  await webhookAt('/solicitudes');
  const draft = await completeDraft(portal);
  await portal.database.query(
    `CREATE CONSTRAINT TRIGGER fails AFTER INSERT ON webhook_delivery INITIALLY DEFERRED
     FOR EACH ROW EXECUTE FUNCTION refuse_change()`,
  );
  expect((await submit(draft)).status).toBe(500);
  await portal.database.query('DROP TRIGGER fails ON webhook_delivery');
  expect(await sent()).toEqual([]);

  await bodyOf(submit(draft));
  await sent();
  expect(receiver.received.map(({ path }) => path)).toEqual(['/solicitudes']);
});

it('tries again under the same id, gives up after days, says so, and can be told to resend', async () => {
  const { url } = await webhookAt('/roto');
  receiver.replies['/roto'] = [500];
  await submittedProject(portal);
  for (const [made, minutes] of RETRY_MINUTES.entries()) {
    expect(await sent()).toHaveLength(made + 1);
    await later(minutes);
  }
  await sent();
  const attempts = RETRY_MINUTES.length + 1;
  expect(await log()).toMatchObject([
    { status: 'failed', attempts, outcome: 'Ha respondido 500.' },
  ]);
  expect(await listed()).toMatchObject([{ queued: 0, failed: 1, problem: 'Ha respondido 500.' }]);
  await eventually(async () =>
    expect(await noticesOf(portal.administrador, 'El webhook «Gestión»')).toHaveLength(1),
  );

  receiver.replies = {};
  await bodyOf(portal.administrador.post(`${url}/resend`));
  expect(await sent()).toHaveLength(attempts + 1);
  expect(new Set(receiver.received.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
  expect(await listed()).toMatchObject([{ queued: 0, failed: 0, problem: null }]);
});

it('keeps the events of a paused webhook, and signs them with the secret of the day', async () => {
  const { url, input, secret: old } = await webhookAt('/pausa');
  await bodyOf(portal.administrador.put(url).send({ ...input, isActive: false }));
  await submittedProject(portal);
  expect(await sent()).toEqual([]);

  const { secret } = await bodyOf(portal.administrador.post(`${url}/secret`));
  await bodyOf(portal.administrador.put(url).send({ ...input, isActive: true }));
  await sent();
  expect([secret, old].map((key) => isSigned(receiver.received[0], key))).toEqual([true, false]);
});

it('has a test button, whose failure is an answer and is not tried again', async () => {
  const { url } = await webhookAt('/prueba');
  const test = () => bodyOf(portal.administrador.post(`${url}/test`));
  expect(await test()).toMatchObject({ status: 'sent', event: { type: 'prueba', data: {} } });
  receiver.replies['/prueba'] = [401];
  expect(await test()).toMatchObject({ status: 'failed', outcome: 'Ha respondido 401.' });
  await later(60);
  expect(await sent()).toHaveLength(2);
});

it('follows a redirect only to a host that the operator has allowed', async () => {
  const { url } = await webhookAt('/antes');
  const test = () => bodyOf(portal.administrador.post(`${url}/test`));
  receiver.replies['/antes'] = [307, { location: '/ahora' }];
  expect((await test()).status).toBe('sent');
  // It is this same receiver, under a name that has not been allowed.
  const location = `${receiver.url.replace('127.0.0.1', 'localhost')}/otro`;
  receiver.replies['/antes'] = [307, { location }];
  expect((await test()).outcome).toContain('una redirección');
  expect(receiver.received.map(({ path }) => path)).toEqual(['/antes', '/ahora', '/antes']);
});

it('refuses a bad address, a repeated one and a stale screen', async () => {
  const { url, input } = await webhookAt('/uno');
  const unallowed = input.url.replace('127.0.0.1', 'localhost');
  for (const address of ['gestión', input.url, unallowed, input.url.replace('//', '//a:b@')]) {
    const { status, body } = await create({ ...input, url: address });
    expect([status, Object.keys(body.fields)]).toEqual([400, ['url']]);
  }
  const [{ stamp }] = await listed();
  await bodyOf(portal.administrador.put(url).send({ ...input, name: 'Tesorería' }));
  await expectRefusal(
    portal.administrador.put(`${url}?seen=${stamp}`).send(input),
    409,
    'stale_version',
  );
  await expectRefusal(portal.administrador.delete(`${url}?seen=${stamp}`), 409, 'stale_version');
});
