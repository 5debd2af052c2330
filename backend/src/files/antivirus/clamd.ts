// The two commands of clamd's protocol that the portal needs.
import net from 'node:net';
import { Readable } from 'node:stream';
import type { ScanStatus } from '#model/files/file-scan.entity';
import type { ClamdAddress } from '#platform/config/operation-settings';

/** It is above clamd's own limit for one scan, which is two minutes. */
const SCAN_MS = 150_000;
const PING_MS = 3000;

export const OVER_LIMITS = 'Supera el tamaño o la complejidad que admite el antivirus.';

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

export async function scan(address: ClamdAddress, content: Readable): Promise<Verdict> {
  return verdictIn(await ask(address, Readable.from(inFrames(content)), SCAN_MS));
}

export function answers(address: ClamdAddress): Promise<boolean> {
  return ask(address, Readable.from(['zPING\0']), PING_MS).then(
    (reply) => reply === 'PONG',
    () => false,
  );
}

async function* inFrames(content: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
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
function ask(address: ClamdAddress, request: Readable, limitMs: number): Promise<string> {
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
