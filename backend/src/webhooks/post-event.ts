import dns from 'node:dns';
import http from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { Webhook as Signer } from 'standardwebhooks';
import type { WebhookDelivery } from '#model/webhooks/webhook.entity';
import { errorCode } from '#platform/startup-error';
import {
  addressRefusal,
  type Allowance,
  redirectRefusal,
  urlRefusal,
} from './destination-guard.js';

const TIMEOUT_MS = 10_000;
const REDIRECTS = 3;

const FAILURES: [code: RegExp, words: string][] = [
  [/^(ENOTFOUND|EAI_AGAIN)$/, 'No se encuentra ese servidor.'],
  [/^ECONNREFUSED$/, 'El servidor rechaza la conexión.'],
  [/^(ABORT_ERR|ETIMEDOUT)$/, `No ha respondido en ${TIMEOUT_MS / 1000} segundos.`],
  [/CERT|SSL|TLS|EPROTO|UNABLE_TO_VERIFY/, 'Su certificado o su conexión segura no son válidos.'],
];

export interface Attempt {
  /** `unreachable` says nothing about the event, and the next one would fare the same. */
  result: 'sent' | 'rejected' | 'unreachable';
  /** In Spanish. */
  outcome: string;
}

class Refused extends Error {}

/** Sends one event, signed as Standard Webhooks says. It never throws. */
export async function postEvent(
  { url, secret }: { url: string; secret: string },
  event: Pick<WebhookDelivery, 'messageId' | 'type' | 'happenedAt' | 'data'>,
  allowance: Allowance,
): Promise<Attempt> {
  const body = JSON.stringify({ type: event.type, timestamp: event.happenedAt, data: event.data });
  // The receiver compares it with its own clock, so it is the machine's time and not the portal's.
  const now = new Date();
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'red-fp',
    'webhook-id': event.messageId,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': new Signer(secret).sign(event.messageId, now, body),
  };
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const options = { method: 'POST', agent: false, headers, signal, lookup: guarded(allowance) };
  try {
    let target = new URL(url);
    let refusal = urlRefusal(target, allowance);
    for (let hops = 0; !refusal; hops += 1) {
      const { statusCode = 0, headers: replied } = await send(target, options, body);
      const outcome = `Ha respondido ${statusCode}.`;
      if (statusCode >= 200 && statusCode < 300) return { result: 'sent', outcome };
      const moves = statusCode >= 300 && statusCode < 400 && hops < REDIRECTS;
      if (!moves || !replied.location) return { result: 'rejected', outcome };
      target = new URL(replied.location, target);
      refusal = redirectRefusal(target, allowance);
    }
    throw new Refused(refusal);
  } catch (error) {
    const known = FAILURES.find(([code]) => code.test(errorCode(error) ?? ''))?.[1];
    const outcome = error instanceof Refused ? error.message : known;
    return { result: 'unreachable', outcome: outcome ?? 'La conexión ha fallado.' };
  }
}

/** The socket connects to the very addresses that were checked, so a name cannot change in between. */
function guarded(allowance: Allowance): LookupFunction {
  return (hostname, options, done) =>
    dns.lookup(hostname, options, (error, found, family) => {
      if (error) return done(error, found, family);
      const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
      const refusal = addressRefusal(hostname, addresses, allowance);
      done(refusal ? new Refused(refusal) : null, found, family);
    });
}

/** The reply's body is never read: it could be endless, and is not the portal's to show. */
function send(url: URL, options: http.RequestOptions, body: string): Promise<http.IncomingMessage> {
  const { request } = url.protocol === 'https:' ? https : http;
  return new Promise((resolve, reject) => {
    request(url, options, (reply) => resolve(reply.destroy()))
      .on('error', reject)
      .end(body);
  });
}
