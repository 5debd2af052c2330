// The one command of clamd's protocol that the portal needs.
import net from 'node:net';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import type { ScanStatus } from '#model/files/file-scan.entity';
import type { ClamdAddress } from '#platform/config/operation-settings';

/** It is above clamd's own limit for one scan, which is two minutes. */
const SCAN_MS = 150_000;
const CHECK_MS = 3000;

/** A harmless archive inside itself, nested deeper than the 100 levels that clamd's manual allows for `MaxRecursion`. */
const CANARY = Array.from({ length: 128 }).reduce<Buffer>(
  (inner) => gzipSync(inner),
  Buffer.from('Red de Innovación FP comprueba que el antivirus avisa de sus límites.'),
);

class SilentAboutLimits extends Error {
  constructor() {
    super(
      'clamd calls a partly scanned file clean, so it is not used. Put «AlertExceedsMax yes» in clamd.conf.',
    );
  }
}

const OVER_LIMITS = 'Supera el tamaño o la complejidad que admite el antivirus.';

type Content = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface Verdict {
  status: Exclude<ScanStatus, 'pending'>;
  detail: string | null;
}

/** Only a plain «OK» is clean. Any reply that is no verdict throws, so that the file is tried again. */
export function verdictIn(reply: string): Verdict {
  if (reply === 'stream: OK') return { status: 'clean', detail: null };
  const signature = /^stream: (.+) FOUND$/.exec(reply)?.[1];
  if (reply.startsWith('INSTREAM size limit') || signature?.startsWith('Heuristics.Limits.'))
    return { status: 'unscannable', detail: OVER_LIMITS };
  if (signature) return { status: 'infected', detail: signature };
  throw new Error(`clamd answered «${reply}»`);
}

/** The canary goes before each file, because clamd can be restarted with other settings at any time. */
export async function scan(
  address: ClamdAddress,
  content: Content,
  limitMs = SCAN_MS,
): Promise<Verdict> {
  await requireAlerts(address, limitMs);
  return verdictIn(await ask(address, content, limitMs));
}

/** In Spanish: why clamd cannot be used now. It is null if it can. */
export function faultOf(address: ClamdAddress): Promise<string | null> {
  return requireAlerts(address, CHECK_MS).then(
    () => null,
    (error: unknown) =>
      error instanceof SilentAboutLimits
        ? 'El antivirus da por limpios los archivos que solo analiza en parte, así que el portal no lo usa. Hay que poner «AlertExceedsMax yes» en clamd.conf y reiniciarlo.'
        : 'El antivirus no responde.',
  );
}

/** With its default settings, clamd stops at a limit and answers «OK». */
async function requireAlerts(address: ClamdAddress, limitMs: number): Promise<void> {
  const { status } = verdictIn(await ask(address, [CANARY], limitMs));
  if (status === 'clean') throw new SilentAboutLimits();
}

async function* inFrames(content: Content): AsyncIterable<Uint8Array> {
  yield Buffer.from('zINSTREAM\0');
  for await (const chunk of content) {
    // A length of zero would end the stream, and only the part before it would be scanned.
    if (chunk.length === 0) continue;
    const length = Buffer.alloc(4);
    length.writeUInt32BE(chunk.length);
    yield Buffer.concat([length, chunk]);
  }
  yield Buffer.alloc(4);
}

/** clamd may answer before it has read the whole request, as it does at its size limit. */
function ask(address: ClamdAddress, content: Content, limitMs: number): Promise<string> {
  const request = Readable.from(inFrames(content));
  const socket = net.connect(address).setEncoding('utf8').setTimeout(limitMs).unref();
  return new Promise<string>((resolve, reject) => {
    let reply = '';
    socket.on('data', (text: string) => {
      reply += text;
      if (reply.includes('\0')) resolve(reply.slice(0, reply.indexOf('\0')));
    });
    socket.on('timeout', () => reject(new Error('clamd took too long to answer')));
    socket.on('close', () => reject(new Error('clamd closed the connection')));
    socket.on('error', reject);
    request.on('error', reject).pipe(socket, { end: false });
  }).finally(() => {
    socket.destroy();
    request.destroy();
  });
}
