import { isIPv4 } from 'node:net';
import { Injectable } from '@nestjs/common';
import { createTransport } from 'nodemailer';
import { Config, isLoopback } from '#platform/config/config';
import { asHtml, asText, type MailContent } from './mail-content.js';
import { type SmtpFailure, smtpFailure } from './smtp-failure.js';

export interface OutgoingMail {
  recipient: string;
  subject: string;
  messageId: string;
  content: MailContent;
  attachments?: { filename: string; content: Buffer }[];
}

/** RFC 5321 4.5.3.2.6: giving up sooner on the reply to a message is what makes duplicates. */
const PATIENCE_MS = 10 * 60_000;

/** The operator's URL, with the options that it does not set and those that it may not. */
export function completedSmtpUrl(
  smtpUrl: string,
  publicUrl: string,
  patienceMs = PATIENCE_MS,
): string {
  const url = new URL(smtpUrl);
  const options = url.searchParams;
  const { hostname } = new URL(publicUrl);
  const defaults = {
    // Servers refuse the «[127.0.0.1]» that a machine with no dot in its name would greet with.
    name: isIPv4(hostname) ? `[${hostname}]` : hostname.replace('[', '[IPv6:'),
    connectionTimeout: '10000',
    greetingTimeout: '10000',
    socketTimeout: String(patienceMs),
    ...(url.port === '465' && { secure: 'true' }),
    ...(url.port === '587' && { requireTLS: 'true' }),
  };
  for (const [name, value] of Object.entries(defaults)) {
    if (!options.has(name)) options.set(name, value);
  }
  const signsIn = url.username !== '' || [...options.keys()].some((key) => key.startsWith('auth.'));
  if (signsIn && !isLoopback(url.hostname)) {
    options.set('requireTLS', 'true');
    options.delete('ignoreTLS');
    options.delete('opportunisticTLS');
  }
  return url.href;
}

@Injectable()
export class MailTransport {
  constructor(private readonly config: Config) {}

  /** Resolves to why it did not go. It has one recipient, since SMTP reports a partial rejection as a success. */
  async send(
    { recipient, subject, messageId, content, attachments }: OutgoingMail,
    portalTitle: string,
    patienceMs?: number,
  ): Promise<SmtpFailure | undefined> {
    const { smtpUrl = '', mailFrom, publicUrl } = this.config;
    const transport = createTransport(completedSmtpUrl(smtpUrl, publicUrl, patienceMs));
    let afterMessage = false;
    transport.use('stream', ({ message }, done) => {
      message.processFunc((bytes) => bytes.once('end', () => (afterMessage = true)));
      done();
    });
    const sending = transport.sendMail({
      from: mailFrom.includes('<') ? mailFrom : { name: portalTitle, address: mailFrom },
      to: { name: '', address: recipient },
      subject,
      messageId: `<${messageId}@${new URL(publicUrl).hostname}>`,
      headers: { 'Auto-Submitted': 'auto-generated' },
      text: asText(content, portalTitle),
      html: asHtml(content, portalTitle),
      attachments,
      disableFileAccess: true,
      disableUrlAccess: true,
    });
    return sending.then(
      () => undefined,
      (error: Error) => smtpFailure(Object.assign(error, { afterMessage })),
    );
  }
}
