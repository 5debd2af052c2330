import type { AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { test } from './journey';

/** A real SMTP server on loopback, for all the tests of a file. */
export function mailboxForFile() {
  const received: (ParsedMail & { recipient: string })[] = [];
  let refusal = '';
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onRcptTo: (_address, _session, done) =>
      done(
        refusal
          ? Object.assign(new Error(refusal.slice(4)), { responseCode: parseInt(refusal) })
          : undefined,
      ),
    onData: (stream, { envelope }, done) => {
      simpleParser(stream).then((mail) => {
        received.push({ ...mail, recipient: envelope.rcptTo[0].address });
        done();
      }, done);
    },
  });
  test.beforeAll(() => new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve)));
  test.afterAll(() => new Promise<void>((resolve) => server.close(resolve)));

  const find = (to: string, subject: string) =>
    received.findLast((mail) => mail.recipient === to && mail.subject === subject);
  return {
    url: () => `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`,
    /** Its reply to every recipient from now on. With none, it takes them. */
    refuseWith: (reply = '') => void (refusal = reply),
    /** Waits for a mail that carries a file, and returns the file. */
    async attachmentFor(to: string) {
      const file = () =>
        received.findLast((mail) => mail.recipient === to && mail.attachments.length > 0)
          ?.attachments[0].content;
      await expect.poll(file, { message: `A file for ${to}` }).toBeDefined();
      return file()!;
    },
    /** Waits for a mail, and returns the link in it, if any. */
    async linkIn(to: string, subject: string) {
      await expect
        .poll(() => find(to, subject), { message: `«${subject}» for ${to}` })
        .toBeDefined();
      return /http\S+/.exec(find(to, subject)!.text!)?.[0] ?? '';
    },
  };
}
