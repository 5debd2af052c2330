import { beforeEach, expect, it } from '@jest/globals';
import { MailDelivery } from '../src/notifications/mail/mail-delivery.js';
import { type Letter, Outbox } from '../src/notifications/mail/outbox.service.js';
import { eventually } from './support/eventually.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { useMailbox } from './support/mailbox.js';
import { PUBLIC_URL, usePortal } from './support/portal.js';

const mailbox = useMailbox();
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
  await portal.database.query('DELETE FROM mail');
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
  await settlesAs({ status: 'failed', content: null }, { status: 'sent' });
  expect(await state()).toEqual({ configured: true, held: 0, queued: 0, problem: null });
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
  await portal.app.get(MailDelivery).sweep();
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
