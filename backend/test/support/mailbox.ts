import { afterAll, beforeAll, beforeEach } from '@jest/globals';
import { type ParsedMail, simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { eventually } from './eventually.js';
import { unusedPort } from './unused-port.js';

type Step = 'auth' | 'sender' | 'recipient' | 'data';
type Received = ParsedMail & { recipients: string[] };

/** A real SMTP server on loopback. */
export class Mailbox {
  /** All that it was sent, even if it then refused it. */
  received: Received[] = [];
  /** The code with which it refuses a step, if it does. */
  refuse: (step: Step, address?: string) => number | false = () => false;
  private port = 0;
  private server!: SMTPServer;

  get url(): string {
    return `smtp://portal:secreto@127.0.0.1:${this.port}`;
  }

  async start(): Promise<void> {
    this.port ||= Number(await unusedPort());
    this.server = new SMTPServer({
      disabledCommands: ['STARTTLS'],
      allowInsecureAuth: true,
      disableReverseLookup: true,
      closeTimeout: 100,
      onAuth: ({ username }, _session, done) => done(this.refusal('auth'), { user: username }),
      onMailFrom: (_address, _session, done) => done(this.refusal('sender')),
      onRcptTo: ({ address }, _session, done) => done(this.refusal('recipient', address)),
      onData: (stream, { envelope }, done) => {
        const recipients = envelope.rcptTo.map(({ address }) => address);
        simpleParser(stream).then((mail) => {
          this.received.push({ ...mail, recipients });
          done(this.refusal('data'));
        }, done);
      },
    });
    await new Promise<void>((resolve) => this.server.listen(this.port, '127.0.0.1', resolve));
  }

  stop(): Promise<void> {
    return new Promise((resolve) => this.server.close(resolve));
  }

  /** Waits for a message, and takes it out. */
  take(address: string, subject: string): Promise<Received> {
    return eventually(() => {
      const index = this.received.findIndex(
        (mail) => mail.recipients.includes(address) && mail.subject?.includes(subject),
      );
      if (index < 0) throw new Error(`No «${subject}» for ${address}`);
      return this.received.splice(index, 1)[0];
    });
  }

  async takeLink(address: string, subject: string): Promise<string> {
    return /http\S+/.exec((await this.take(address, subject)).text!)![0];
  }

  private refusal(step: Step, address?: string): Error | null {
    const responseCode = this.refuse(step, address);
    return responseCode ? Object.assign(new Error('Refused: secreto'), { responseCode }) : null;
  }
}

/** Call it before `usePortal`, which needs its address. */
export function useMailbox(): Mailbox {
  const mailbox = new Mailbox();
  beforeAll(() => mailbox.start());
  beforeEach(() => {
    mailbox.refuse = () => false;
  });
  afterAll(() => mailbox.stop());
  return mailbox;
}
