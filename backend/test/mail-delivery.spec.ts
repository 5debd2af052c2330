import { beforeAll, beforeEach, describe, expect, it, jest } from '@jest/globals';
import { MailDelivery } from '#notifications/mail/mail-delivery';
import { type Letter, Outbox } from '#notifications/mail/outbox.service';
import { MailTransport } from '#notifications/mail/mail-transport';
import { loadConfig } from '#platform/config/config';
import { eventually } from './support/eventually.js';
import { noticesOf } from './support/notices.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { loopbackCertificate, Mailbox, useMailbox } from './support/mailbox.js';
import { NOW, PUBLIC_URL, usePortal } from './support/portal.js';

const mailbox = useMailbox(loopbackCertificate());
const portal = usePortal({ mailbox });
const drain = () => portal.app.get(MailDelivery).drain();
const rows = () => portal.database.query('SELECT * FROM mail ORDER BY id');
const state = () => bodyOf(portal.coordinador.get('/api/mail/state'));

function queue(
  letter: Partial<Letter> = {},
  email = 'ana@example.org',
  tx = portal.database.manager,
) {
  const addressee = { id: portal.coordinador.id, email, firstName: 'Ana' };
  return portal.app
    .get(Outbox)
    .queue(tx, addressee, { subject: 'Aviso', paragraphs: ['Texto'], ...letter });
}

/** The portal's own worker may be the one that takes a message. */
function settlesAs(...expected: Record<string, unknown>[]) {
  return eventually(async () => {
    await drain();
    expect(await rows()).toMatchObject(expected);
  });
}

const LINK = {
  action: { label: 'Abrir', url: `${PUBLIC_URL}/reset-password?token=reservado` },
  linkExpiresAt: new Date('2026-03-02T11:00:00Z'),
};
const FAILED_ONCE = { status: 'queued', last_error: expect.any(String) };

beforeEach(async () => {
  await portal.database.query('DELETE FROM mail; DELETE FROM mail_pause; DELETE FROM notice');
  mailbox.received = [];
});

it("sends text and HTML to one recipient, with users' text as text", async () => {
  await queue({ subject: 'Año\r\nBcc: otra@example.org', paragraphs: ['<b>ñ</b>'] });
  const mail = await mailbox.take('ana@example.org', 'Año Bcc');
  expect(mail.recipients).toEqual(['ana@example.org']);
  expect(mail.from?.value).toEqual([
    { name: 'Red de Innovación FP', address: 'no-responder@portal.test' },
  ]);
  expect(mail.text).toContain('Hola, Ana:\n\n<b>ñ</b>');
  expect(mail.html).toContain('&#60;b&#62;ñ');
});

it('retries a 4xx later each time, under one Message-ID', async () => {
  mailbox.refuse = (step) => step === 'data' && 451;
  await queue();
  await settlesAs({ attempts: 1, next_attempt_at: new Date('2026-03-02T10:00:30Z') });
  await portal.travelTo('2026-03-02T10:00:30Z');
  await settlesAs({ attempts: 2, next_attempt_at: new Date('2026-03-02T10:01:30Z') });
  mailbox.refuse = () => false;
  await portal.travelTo('2026-03-02T10:01:30Z');
  await settlesAs({ status: 'sent', attempts: 3, last_error: null });
  const ids = mailbox.received.map(({ messageId }) => messageId);
  expect(ids).toEqual([expect.stringContaining('@portal.test'), ids[0], ids[0]]);
});

it('fails only the message that gets a 550', async () => {
  mailbox.refuse = (_step, address) => address === 'nadie@example.org' && 550;
  await queue(LINK, 'nadie@example.org');
  await queue();
  await settlesAs({ status: 'failed' }, { status: 'sent' });
  expect(await state()).toMatchObject({
    configured: true,
    held: 0,
    queued: 0,
    problem: null,
    isPaused: false,
  });
});

it.each([
  ['auth', 535, 'SMTP_URL'],
  ['sender', 550, 'MAIL_FROM'],
])('keeps mail queued when the %s is refused, and says why', async (refused, code, words) => {
  mailbox.refuse = (step) => step === refused && code;
  await queue();
  await settlesAs(FAILED_ONCE);
  expect(await state()).toMatchObject({ queued: 1, problem: expect.stringContaining(words) });
  expect((await state()).problem).not.toContain('secreto');
  expect(await bodyOf(portal.coordinador.post('/api/mail/test'))).toEqual({
    sent: false,
    message: expect.stringContaining(words),
  });
  mailbox.refuse = () => false;
  await bodyOf(portal.administrador.post('/api/mail/retry'));
  await settlesAs({ status: 'sent' });
});

it('keeps a link encrypted while the server is down, and erases it once sent', async () => {
  await mailbox.stop();
  try {
    await queue(LINK);
    await settlesAs(FAILED_ONCE);
  } finally {
    await mailbox.start();
  }
  expect((await state()).problem).toContain('No se puede conectar');
  expect(await portal.dump()).not.toContain('reservado');
  const [{ id }] = await rows();
  await expectRefusal(portal.administrador.post(`/api/mail/${id}/read`), 404, 'not_found');
  await portal.travelTo('2026-03-02T10:01:00Z');
  expect(await mailbox.takeLink('ana@example.org', 'Aviso')).toBe(LINK.action.url);
  await settlesAs({ status: 'sent', content: null });
});

it('drops a link that has expired', async () => {
  await queue({ ...LINK, linkExpiresAt: new Date('2026-03-02T09:00:00Z') });
  await settlesAs({ status: 'failed', content: null, attempts: 0 });
  expect(mailbox.received).toEqual([]);
});

it('sends nothing for a command that is rolled back', async () => {
  const command = portal.database.transaction(async (tx) => {
    await queue({}, undefined, tx);
    await drain();
    throw new Error('refused');
  });
  await expect(command).rejects.toThrow('refused');
  await settlesAs();
  expect(mailbox.received).toEqual([]);
});

it('sends each message once when several drains run at once', async () => {
  const subjects = ['a', 'b', 'c', 'd', 'e'];
  for (const subject of subjects) await queue({ subject });
  await Promise.all([drain(), drain(), drain()]);
  await settlesAs(...subjects.map(() => ({ status: 'sent', attempts: 1 })));
  expect(mailbox.received.map(({ subject }) => subject).sort()).toEqual(subjects);
});

it('sends a test mail to whoever asks', async () => {
  expect((await bodyOf(portal.coordinador.post('/api/mail/test'))).sent).toBe(true);
  expect(mailbox.received).toMatchObject([{ recipients: [portal.coordinador.email] }]);
});

describe('the connection', () => {
  const send = (SMTP_URL: string, patienceMs?: number) =>
    new MailTransport(loadConfig({ ...portal.settings, SMTP_URL }, false)).send(
      { recipient: 'ana@example.org', subject: 'A', messageId: 'a', content: { paragraphs: [] } },
      'Red',
      patienceMs,
    );

  it('is encrypted before the login, and greets with the host of PUBLIC_URL', async () => {
    await queue();
    expect(await mailbox.take('ana@example.org', 'Aviso')).toMatchObject({
      secure: true,
      user: 'portal',
      greeting: 'portal.test',
    });
  });

  it('keeps the password from a server whose certificate is not trusted', async () => {
    mailbox.passwords = [];
    expect((await send(mailbox.url.split('?')[0]))?.reason).toContain('cifrar');
    expect(mailbox.passwords).toEqual([]);
  });

  it('keeps the password from a server with no STARTTLS, where that is required', async () => {
    const plain = new Mailbox();
    await plain.start();
    const failure = await send(`${plain.url}?requireTLS=true`).finally(() => plain.stop());
    expect(failure?.reason).toContain('cifrar');
    expect(plain.passwords).toEqual([]);
  });

  it('tells silence after the final dot from an outage', async () => {
    mailbox.stall = () => new Promise(() => undefined);
    const failure = await eventually(async () => {
      const outcome = await send(mailbox.url, 500);
      expect(mailbox.received).not.toEqual([]);
      return outcome;
    });
    expect(failure?.kind).toBe('unconfirmed');
  });
});

describe("a fault that is the operator's", () => {
  const minutesLater = (minutes: number) =>
    portal.travelTo(new Date(Date.parse(NOW) + minutes * 60_000).toISOString());
  let drains: jest.SpiedFunction<MailDelivery['drain']>;
  beforeAll(() => void (drains = jest.spyOn(portal.app.get(MailDelivery), 'drain')));
  /** The portal's own worker may be draining too, and may not have taken its message yet. */
  const drained = async () => {
    await drain();
    for (const { value } of drains.mock.results) await value;
    expect((await rows()).filter((row) => row.leased_until)).toEqual([]);
  };
  const attempts = async () => (await rows()).reduce((sum, row) => sum + row.attempts, 0);
  const queueAll = (...addresses: string[]) =>
    portal.database.transaction(async (tx) => {
      for (const address of addresses) await queue({}, address, tx);
    });

  it.each([
    ['data', '550 5.4.5 Daily user sending limit exceeded', 'cupo'],
    ['recipient', '553 5.7.1 Sender address rejected', 'MAIL_FROM'],
    ['recipient', '554 5.7.1 Relay access denied', 'no permite'],
    ['data', '554 5.2.252 SendAsDenied', 'MAIL_FROM'],
  ])(
    'at %s, «%s», pauses the queue, tells the staff once and loses nothing',
    async (refused, reply, words) => {
      mailbox.refuse = (step) => step === refused && reply;
      await queueAll('a@example.org', 'b@example.org', 'c@example.org');
      await eventually(async () => {
        await drain();
        expect(await state()).toMatchObject({
          isPaused: true,
          queued: 3,
          problem: expect.stringContaining(words),
        });
      });
      await drained();
      for (let hour = 1; hour <= 12; hour += 1) {
        const before = await attempts();
        await drain();
        expect(await attempts()).toBe(before);
        await minutesLater(60 * hour);
        await drained();
      }
      expect((await state()).queued).toBe(3);
      for (const person of [portal.administrador, portal.coordinador])
        expect(await noticesOf(person, 'El correo del portal no está saliendo')).toHaveLength(1);

      mailbox.refuse = () => false;
      mailbox.received = [];
      await minutesLater(60 * 13);
      await settlesAs({ status: 'sent' }, { status: 'sent' }, { status: 'sent' });
      expect(mailbox.received).toHaveLength(3);
      expect(await state()).toMatchObject({ isPaused: false, problem: null });
    },
  );

  it('turns out to be one message when the others keep going out, and then only that one fails', async () => {
    mailbox.refuse = (_step, address) => address === 'vetada@example.org' && '554 5.7.1 No';
    await queue({}, 'vetada@example.org');
    let hour = 0;
    await eventually(async () => {
      await queue();
      await minutesLater(60 * ++hour);
      await drain();
      expect((await rows())[0].status).toBe('failed');
    });
    await eventually(async () => {
      await drain();
      expect((await rows()).filter(({ status }) => status !== 'sent')).toHaveLength(1);
    });
  });
});

describe('a slow server', () => {
  it('gets the message once, though staff press «Reintentar» meanwhile', async () => {
    mailbox.refuse = (step) => step === 'recipient' && 451;
    await queue();
    await settlesAs(FAILED_ONCE);
    let answer!: (value?: unknown) => void;
    mailbox.refuse = () => false;
    mailbox.stall = () => new Promise((resolve) => (answer = resolve));
    await portal.travelTo('2026-03-02T10:01:00Z');
    const sending = drain();
    await eventually(() => expect(mailbox.received).toHaveLength(1));
    await bodyOf(portal.administrador.post('/api/mail/retry'));
    await drain();
    answer();
    await sending;
    await settlesAs({ status: 'sent', attempts: 2 });
    expect(mailbox.received).toHaveLength(1);
  });

  it('that never confirms gets it twice at most', async () => {
    mailbox.stall = async () => mailbox.hangUp();
    await queue();
    await settlesAs({ ...FAILED_ONCE, attempts: 1 });
    await portal.travelTo('2026-03-02T11:00:00Z');
    await settlesAs({
      status: 'failed',
      last_error: expect.stringContaining('puede haber llegado'),
    });
    expect(mailbox.received).toHaveLength(2);
  });
});

describe('failed mail', () => {
  const failed = async (letter: Partial<Letter>, email: string) => {
    mailbox.refuse = (step) => step === 'recipient' && 550;
    await queue(letter, email);
    const { id } = (await rows()).at(-1);
    await eventually(async () => {
      await drain();
      expect((await rows()).at(-1).status).toBe('failed');
    });
    mailbox.refuse = () => false;
    return id;
  };
  const requeue = (id: number, by = portal.administrador) => by.post(`/api/mail/${id}/requeue`);

  it("is queued again once, by an administrador, to the account's present address", async () => {
    const id = await failed({}, 'errata@example.org');
    await expectRefusal(requeue(id, portal.coordinador), 403, 'forbidden');
    await expectRefusal(requeue(id + 1), 404, 'not_found');
    const replies = await Promise.all([requeue(id), requeue(id)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    await settlesAs({ status: 'sent' });
    expect(mailbox.received).toMatchObject([{ recipients: [portal.coordinador.email] }]);
  });

  it('keeps a link only for its own address, and only until it expires', async () => {
    const elsewhere = await failed(LINK, 'antigua@example.org');
    const own = await failed(LINK, portal.coordinador.email);
    expect(await portal.dump()).not.toContain('reservado');
    await expectRefusal(requeue(elsewhere), 409, 'nothing_to_requeue');
    await bodyOf(requeue(own));
    expect(await mailbox.takeLink(portal.coordinador.email, 'Aviso')).toBe(LINK.action.url);
    await portal.travelTo('2026-03-02T11:00:01Z');
    await settlesAs({ status: 'failed', content: null }, { status: 'sent', content: null });
  });

  it('is queued again all at once, unless more has failed than the page showed', async () => {
    await failed({}, 'a@example.org');
    const seen = () => bodyOf(portal.administrador.get('/api/mail/state'));
    const all = ({ stamp }) => portal.administrador.post(`/api/mail/requeue?seen=${stamp}`);
    const before = await seen();
    await failed({}, 'b@example.org');
    await expectRefusal(all(before), 409, 'stale_version');
    expect((await seen()).failed).toBe(2);
    await bodyOf(all(await seen()));
    await settlesAs({ status: 'sent' }, { status: 'sent' });
  });
});
