interface SmtpError {
  code?: string;
  command?: string;
  message?: string;
  response?: string;
  responseCode?: number;
  /** The whole message had been handed over when it failed. */
  afterMessage?: boolean;
}

interface Consequence {
  /** Whether any other message would fail in the same way just now. */
  pausesQueue: boolean;
  /** How many times running a message may meet it before it fails. */
  tries: number;
}

export const CONSEQUENCES = {
  /** The server cannot be reached, or is busy. */
  outage: { pausesQueue: true, tries: Infinity },
  /** The login, TLS, the sender or a quota, which the operator can mend. */
  setUp: { pausesQueue: true, tries: Infinity },
  /** The reply does not say whose fault it is. It is the message's if others keep going out. */
  policy: { pausesQueue: true, tries: 3 },
  /** Five days of them, as RFC 5321 4.5.4.1 advises. */
  deferred: { pausesQueue: false, tries: 245 },
  /** It may have been delivered, so each new try may be a duplicate. */
  unconfirmed: { pausesQueue: false, tries: 2 },
  rejected: { pausesQueue: false, tries: 1 },
} satisfies Record<string, Consequence>;

export interface SmtpFailure {
  kind: keyof typeof CONSEQUENCES;
  /** In Spanish, and with nothing that the server said but its codes, since it may repeat a secret. */
  reason: string;
}

const FIRST_RETRY_MS = 30_000;
const LONGEST_RETRY_MS = 30 * 60_000;

// The extended codes of RFC 3463 without their first digit, and the words of servers that give none.
const FULL_MAILBOX = /mailbox|inbox|(user|recipient|account) (is )?over|recipient's|storage/i;
const QUOTA_CODES = ['4.5', '1.90', '7.232', '7.233', '7.705', '7.708'];
const QUOTA_WORDS =
  /quota|cuota|throttl|rate.?limit|(daily|hourly|sending|relay|message) (\w+ )?limit|too many (messages|e?mails)|max e?mails/i;
const OWN_QUOTA_WORDS = /(submission|sending|outbound) ?(quota|limit)/i;
const SENDER_CODES = ['1.7', '1.8', '2.252', '7.27', '7.57', '7.60'];
const SENDER_WORDS = /\bsender\b|send.?as|\bfrom address|not (verified|owned)/i;
const PORTAL_WORDS =
  /\brelay(ing)?\b(?! recipient)|rcpthosts|authenticat|client host|\b(helo|ehlo)\b|outgoing|outbound|your (ip|account|server)|(black|block).?list|spamhaus/i;
const RECIPIENT_OR_MESSAGE = /^(1\.\d+|2\.[1-9]\d*|3\.4|4\.[14]|6\.\d+|7\.13\d?)$/;

export function smtpFailure(error: unknown): SmtpFailure {
  const { code, command, message = '', response = '', responseCode } = error as SmtpError;
  const [extended, detail = ''] = /(?<=^\d{3}[ -]|#)[45]\.(\d+\.\d+)/.exec(response) ?? [];
  const codes = responseCode ? ` (código ${[responseCode, extended].join(' ').trim()})` : '';
  const failure = (kind: SmtpFailure['kind'], words: string): SmtpFailure => ({
    kind,
    reason: `El servidor de correo ${words}${codes}.`,
  });
  // An address may hold any of the words that are looked for.
  const said = response.replace(/\S*[@/]\S*/g, '');

  if (code === 'EAUTH' || code === 'ENOAUTH' || responseCode === 530)
    return failure('setUp', 'no acepta el usuario y la contraseña de SMTP_URL');
  if (!responseCode && (error as SmtpError).afterMessage)
    return failure('unconfirmed', 'no ha confirmado el mensaje, que puede haber llegado');
  if (code === 'ETLS' || (!responseCode && /certificate|SSL|TLS/.test(message))) {
    const reason =
      'No se ha podido cifrar la conexión con el servidor de correo: revisa su certificado y el puerto.';
    return { kind: 'setUp', reason };
  }
  // Servers put a recipient's code on what is plainly about the portal, so such words weigh more.
  const isAboutPortal = PORTAL_WORDS.test(said);
  const isOwn = RECIPIENT_OR_MESSAGE.test(detail) && !isAboutPortal;
  if (
    QUOTA_CODES.includes(detail) ||
    OWN_QUOTA_WORDS.test(said) ||
    (QUOTA_WORDS.test(said) && !isOwn && !FULL_MAILBOX.test(said))
  )
    return failure('setUp', 'dice que se ha agotado el cupo de envíos');
  if ((code !== 'EENVELOPE' && code !== 'EMESSAGE') || responseCode === 421)
    return { kind: 'outage', reason: `No se puede conectar con el servidor de correo${codes}.` };
  if (!responseCode) return failure('rejected', 'no admite el mensaje o su dirección');

  const isFinal = responseCode >= 500 && responseCode !== 503;
  if (command === 'MAIL FROM' && !isFinal) return failure('outage', 'no admite envíos por ahora');
  if (!isFinal) return failure('deferred', 'ha aplazado el mensaje');
  const blamesSender = SENDER_WORDS.test(said) && (!isOwn || detail === '1.0');
  if (command === 'MAIL FROM' || SENDER_CODES.includes(detail) || blamesSender)
    return failure('setUp', 'no acepta el remitente de MAIL_FROM');
  if (isOwn || (!extended && !isAboutPortal && (command === 'RCPT TO' || responseCode === 552)))
    return failure('rejected', 'ha rechazado el mensaje o su destinatario');
  return failure('policy', 'no permite al portal este envío: revisa MAIL_FROM y sus permisos');
}

export function retryDelayMs(attempts: number): number {
  return Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (attempts - 1));
}
