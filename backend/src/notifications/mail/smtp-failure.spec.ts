import { expect, it } from '@jest/globals';
import { retryDelayMs, smtpFailure } from './smtp-failure.js';

const reply = (command: string, response: string) => ({
  code: command === 'DATA' ? 'EMESSAGE' : 'EENVELOPE',
  ...{ command, response, afterMessage: command === 'DATA' },
  responseCode: parseInt(response),
});

it.each([
  [{ code: 'EAUTH', responseCode: 535 }, 'setUp', 'SMTP_URL'],
  [{ code: 'EENVELOPE', responseCode: 530 }, 'setUp', 'SMTP_URL'],
  [{ code: 'ETLS' }, 'setUp', 'cifrar'],
  [{ code: 'ESOCKET', message: 'self-signed certificate' }, 'setUp', 'cifrar'],
  [{ code: 'ETIMEDOUT' }, 'outage', 'conectar'],
  [{ code: 'ETIMEDOUT', afterMessage: true }, 'unconfirmed', 'puede haber llegado'],
  [{ code: 'ECONNECTION', afterMessage: true }, 'unconfirmed', 'puede haber llegado'],
])('classifies %j', (error, kind, words) => {
  expect(smtpFailure(error)).toEqual({ kind, reason: expect.stringContaining(words) });
});

it.each([
  ['DATA', '550 5.4.5 Daily user sending limit exceeded', 'setUp', 'cupo'],
  ['DATA', '550-5.4.5 Daily SMTP relay limit exceeded\n550 5.4.5 for user', 'setUp', 'cupo'],
  ['DATA', '554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceeded', 'setUp', 'cupo'],
  ['DATA', '454 Throttling failure: Daily message quota exceeded', 'setUp', 'cupo'],
  ['RCPT TO', '550 Domain has exceeded the max emails per hour', 'setUp', 'cupo'],
  ['MAIL FROM', '553 No', 'setUp', 'remitente'],
  ['RCPT TO', '553 5.7.1 <p@example.org>: Sender address rejected', 'setUp', 'remitente'],
  ['RCPT TO', '550 5.1.0 <p@example.org>: Sender address rejected', 'setUp', 'remitente'],
  ['RCPT TO', '550 Sender verify failed', 'setUp', 'remitente'],
  ['DATA', '554 5.2.252 No', 'setUp', 'remitente'],
  ['DATA', '550 5.1.8 Access denied', 'setUp', 'remitente'],
  ['DATA', '554 Message rejected: Email address is not verified', 'setUp', 'remitente'],
  ['RCPT TO', '554 5.7.1 <a@example.org>: Relay access denied', 'policy', '554 5.7.1'],
  ['RCPT TO', '550 relay not permitted', 'policy', 'no permite'],
  ['RCPT TO', '553 5.7.1 No', 'policy', 'MAIL_FROM'],
  ['DATA', '554 5.7.1 Looks like spam', 'policy', 'no permite'],
  ['RCPT TO', '550 5.4.1 Relay Access Denied', 'policy', 'no permite'],
  ['RCPT TO', '553 sorry, that domain is not allowed (#5.7.1)', 'policy', '553 5.7.1'],
  ['RCPT TO', '550 Outgoing mail from "example.org" has been suspended', 'policy', 'no permite'],
  ['RCPT TO', '550 Access denied - Invalid HELO name', 'policy', 'no permite'],
  ['DATA', '550 5.2.2 Submission quota exceeded', 'setUp', 'cupo'],
  ['RCPT TO', '550 User over quota', 'rejected', 'rechazado'],
  ['RCPT TO', '421 4.7.0 Try again later', 'outage', 'conectar'],
  ['MAIL FROM', '451 4.3.0 Try again later', 'outage', 'por ahora'],
  ['RCPT TO', '450 4.2.0 Greylisted', 'deferred', 'aplazado'],
  ['RCPT TO', '452 4.2.2 Over quota', 'deferred', 'aplazado'],
  ['RCPT TO', '503 Bad sequence', 'deferred', 'aplazado'],
  ['RCPT TO', '550 No such user', 'rejected', 'rechazado'],
  ['RCPT TO', '550 <quota.sender@example.org> does not exist', 'rejected', 'rechazado'],
  ['RCPT TO', '550 5.1.1 User unknown in relay recipient table', 'rejected', 'rechazado'],
  ['RCPT TO', '552 5.2.2 Quota exceeded', 'rejected', 'rechazado'],
  ['RCPT TO', '552 Mailbox over quota', 'rejected', 'rechazado'],
  ['RCPT TO', '550 5.4.1 Recipient address rejected: Access denied', 'rejected', 'rechazado'],
  ['DATA', '552 5.3.4 Message size limit exceeded', 'rejected', 'rechazado'],
  ['DATA', '554 5.6.0 Corrupt message', 'rejected', 'rechazado'],
])('takes the reply to %s «%s» as %s', (command, response, kind, words) => {
  expect(smtpFailure(reply(command, response))).toEqual({
    kind,
    reason: expect.stringContaining(words),
  });
});

it('doubles the wait, up to half an hour', () => {
  expect([1, 2, 3, 7, 5000].map((attempts) => retryDelayMs(attempts) / 1000)).toEqual([
    30, 60, 120, 1800, 1800,
  ]);
});
