interface SmtpError {
  code?: string;
  command?: string;
  responseCode?: number;
}

export interface SmtpFailure {
  /** This message will never go. */
  final: boolean;
  /** The others would fail in the same way just now. */
  affectsAll: boolean;
  /** In Spanish, and with nothing that the server said, which may repeat a secret. */
  reason: string;
}

const FIRST_RETRY_MS = 30_000;
const LONGEST_RETRY_MS = 30 * 60_000;

export function smtpFailure(error: unknown): SmtpFailure {
  const { code, command, responseCode } = error as SmtpError;
  const reply = responseCode ? ` (código ${responseCode})` : '';
  // The operator can mend these, and the mail is still good.
  const waits = (reason: string): SmtpFailure => ({ final: false, affectsAll: true, reason });
  if (code === 'EAUTH' || code === 'ENOAUTH' || responseCode === 530) {
    return waits(`El servidor de correo no acepta el usuario y la contraseña de SMTP_URL${reply}.`);
  }
  if (
    code === 'ETLS' ||
    (/certificate|SSL|TLS/.test(String((error as Error).message)) && !responseCode)
  ) {
    return waits(
      'No se ha podido cifrar la conexión con el servidor de correo: revisa su certificado y el puerto.',
    );
  }
  if (command === 'MAIL FROM') {
    return waits(`El servidor de correo no acepta el remitente de MAIL_FROM${reply}.`);
  }
  if (code !== 'EENVELOPE' && code !== 'EMESSAGE') {
    return waits(`No se puede conectar con el servidor de correo${reply}.`);
  }
  const final = responseCode === undefined || (responseCode >= 500 && responseCode !== 503);
  const verb = final ? 'rechazado' : 'aplazado';
  return {
    final,
    affectsAll: false,
    reason: `El servidor de correo ha ${verb} el mensaje${reply}.`,
  };
}

export function retryDelayMs(attempts: number): number {
  return Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (attempts - 1));
}
