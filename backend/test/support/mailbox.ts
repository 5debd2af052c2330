import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, beforeEach } from '@jest/globals';
import { type ParsedMail, simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { eventually } from './eventually.js';
import { scratchFolder } from './scratch.js';
import { unusedPort } from '../../../scripts/lib/unused-port.mjs';

type Step = 'auth' | 'sender' | 'recipient' | 'data';
type Received = ParsedMail & {
  recipients: string[];
  greeting: string;
  secure: boolean;
  user?: string;
};

/** A real SMTP server on loopback. */
export class Mailbox {
  /** All that it was sent, even if it then refused it. */
  received: Received[] = [];
  /** The code, or the whole reply, with which it refuses a step, if it does. */
  refuse: (step: Step, address?: string) => number | string | false = () => false;
  /** What it waits for between the final dot and its reply. */
  stall: () => Promise<unknown> = async () => undefined;
  /** Each password that it has been sent. */
  passwords: string[] = [];
  private port = 0;
  private server!: SMTPServer;

  /** With a certificate it offers STARTTLS, and takes no login before it. */
  constructor(private readonly tls?: { key: string; cert: string }) {}

  get url(): string {
    const trust = this.tls ? `?tls.ca=${encodeURIComponent(this.tls.cert)}` : '';
    return `smtp://portal:secreto@127.0.0.1:${this.port}${trust}`;
  }

  async start(): Promise<void> {
    this.port ||= Number(await unusedPort());
    this.server = new SMTPServer({
      ...(this.tls ?? { disabledCommands: ['STARTTLS'], allowInsecureAuth: true }),
      disableReverseLookup: true,
      closeTimeout: 100,
      onAuth: ({ username, password }, _session, done) => {
        this.passwords.push(password!);
        done(this.refusal('auth'), { user: username });
      },
      onMailFrom: (_address, _session, done) => done(this.refusal('sender')),
      onRcptTo: ({ address }, _session, done) => done(this.refusal('recipient', address)),
      onData: (stream, { envelope, hostNameAppearsAs: greeting, secure, user }, done) => {
        const recipients = envelope.rcptTo.map(({ address }) => address);
        simpleParser(stream).then(async (mail) => {
          this.received.push({ ...mail, recipients, greeting, secure, user });
          await this.stall();
          done(this.refusal('data'));
        }, done);
      },
    });
    // A client that distrusts the certificate hangs up in the middle of the handshake.
    this.server.on('error', () => undefined);
    await new Promise<void>((resolve) => this.server.listen(this.port, '127.0.0.1', resolve));
  }

  stop(): Promise<void> {
    return new Promise((resolve) => this.server.close(resolve));
  }

  hangUp(): void {
    for (const connection of this.server.connections) connection._socket.destroy();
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
    const reply = this.refuse(step, address);
    if (!reply) return null;
    const words = `${String(reply).slice(4)} Refused: secreto`.trim();
    return Object.assign(new Error(words), { responseCode: parseInt(String(reply)) });
  }
}

/** Call it before `usePortal`, which needs its address. */
export function useMailbox(tls?: { key: string; cert: string }): Mailbox {
  const mailbox = new Mailbox(tls);
  beforeAll(() => mailbox.start());
  beforeEach(() => {
    mailbox.refuse = () => false;
    mailbox.stall = async () => undefined;
  });
  afterAll(() => mailbox.stop());
  return mailbox;
}

/** For 127.0.0.1, signed by itself. */
export function loopbackCertificate(): { key: string; cert: string } {
  const cwd = scratchFolder();
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=correo -addext subjectAltName=IP:127.0.0.1 -keyout key -out cert';
  execFileSync('openssl', request.split(' '), { cwd, stdio: 'ignore' });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(`${cwd}/${name}`, 'utf8'));
  return { key, cert };
}
