import { expect, it } from '@jest/globals';
import { MailDelivery } from '#notifications/mail/mail-delivery';
import { Outbox } from '#notifications/mail/outbox.service';
import { bodyOf, expectRefusal } from './support/http.js';
import { useMailbox } from './support/mailbox.js';
import { usePortal } from './support/portal.js';

const mailbox = useMailbox();
const portal = usePortal({ mailbox });

const settle = (send: boolean) => portal.administrador.post('/api/mail/held').send({ send });
const subjects = () => mailbox.received.map(({ subject }) => subject);

function queue(subject: string, isHeld: boolean) {
  return portal.database.transaction(async (tx) => {
    const { id, email } = portal.coordinador;
    await portal.app
      .get(Outbox)
      .queue(tx, { id, email, firstName: 'Ana' }, { subject, paragraphs: [] });
    await tx.query('UPDATE mail SET is_held = $1 WHERE subject = $2', [isHeld, subject]);
  });
}

it('keeps held mail back while new mail goes, until it is dropped or released', async () => {
  const { email } = portal.coordinador;
  await queue('Descartado', true);
  await queue('Nuevo', false);
  await mailbox.take(email, 'Nuevo');
  await portal.app.get(MailDelivery).drain();
  expect(await bodyOf(settle(false))).toMatchObject({ held: 0 });
  await expectRefusal(settle(true), 409, 'stale_version');

  await queue('Liberado', true);
  expect(await bodyOf(portal.coordinador.get('/api/mail/state'))).toMatchObject({ held: 1 });
  await bodyOf(settle(true));
  await mailbox.take(email, 'Liberado');
  expect(subjects()).toEqual([]);
});
