import { Injectable } from '@nestjs/common';
import { createTransport } from 'nodemailer';
import { Config } from '../../platform/config/config.js';
import { asHtml, asText, type MailContent } from './mail-content.js';

export interface OutgoingMail {
  recipient: string;
  subject: string;
  messageId: string;
  content: MailContent;
}

/** Options that the operator's own URL does not set. */
export function smtpUrlWithDefaults(smtpUrl: string): string {
  const url = new URL(smtpUrl);
  const defaults = {
    connectionTimeout: '10000',
    greetingTimeout: '10000',
    socketTimeout: '30000',
    ...(url.port === '465' && { secure: 'true' }),
    ...(url.port === '587' && { requireTLS: 'true' }),
  };
  for (const [name, value] of Object.entries(defaults)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, value);
  }
  return url.href;
}

@Injectable()
export class MailTransport {
  constructor(private readonly config: Config) {}

  /** One recipient to a message, since SMTP reports a partial rejection as a success. */
  async send(
    { recipient, subject, messageId, content }: OutgoingMail,
    portalTitle: string,
  ): Promise<void> {
    const { smtpUrl = '', mailFrom, publicUrl } = this.config;
    await createTransport(smtpUrlWithDefaults(smtpUrl)).sendMail({
      from: mailFrom.includes('<') ? mailFrom : { name: portalTitle, address: mailFrom },
      to: { name: '', address: recipient },
      subject,
      messageId: `<${messageId}@${new URL(publicUrl).hostname}>`,
      headers: { 'Auto-Submitted': 'auto-generated' },
      text: asText(content, portalTitle),
      html: asHtml(content, portalTitle),
      disableFileAccess: true,
      disableUrlAccess: true,
    });
  }
}
