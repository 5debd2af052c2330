import { expect, it } from '@jest/globals';
import { retryDelayMs, smtpFailure } from './smtp-failure.js';

it.each([
  [{ code: 'EAUTH', responseCode: 535 }, false, true, 'SMTP_URL'],
  [{ code: 'EENVELOPE', responseCode: 530 }, false, true, 'SMTP_URL'],
  [{ code: 'ETLS' }, false, true, 'cifrar'],
  [{ code: 'ESOCKET', message: 'self-signed certificate' }, false, true, 'cifrar'],
  [{ code: 'EENVELOPE', command: 'MAIL FROM', responseCode: 553 }, false, true, 'MAIL_FROM'],
  [{ code: 'ETIMEDOUT' }, false, true, 'conectar'],
  [{ code: 'EENVELOPE', responseCode: 450 }, false, false, 'aplazado'],
  [{ code: 'EENVELOPE', responseCode: 503 }, false, false, 'aplazado'],
  [{ code: 'EENVELOPE', responseCode: 550 }, true, false, 'rechazado'],
  [{ code: 'EMESSAGE', responseCode: 554 }, true, false, 'rechazado'],
])('classifies %j', (error, final, affectsAll, words) => {
  expect(smtpFailure(error)).toEqual({ final, affectsAll, reason: expect.stringContaining(words) });
});

it('doubles the wait, up to half an hour', () => {
  expect([1, 2, 3, 7, 5000].map((attempts) => retryDelayMs(attempts) / 1000)).toEqual([
    30, 60, 120, 1800, 1800,
  ]);
});
