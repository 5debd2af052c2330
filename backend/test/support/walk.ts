// Calls whatever openapi.yaml opens to a role, so that a route added later is searched for leaks too.
import { buffer } from 'node:stream/consumers';
import { extractText } from 'unpdf';
import { fromBufferPromise } from 'yauzl';
import type { Person } from './http.js';
import { type Operation, OPERATIONS } from './operations.js';
import type { TestPortal } from './portal.js';

/** Real ids, by the path segment that comes before them. An unknown segment is tried with all. */
export type Ids = Record<string, number[]>;

/** Each request, as `get /api/…`, with its status, its headers and its body in plain text. */
export type Replies = Map<string, string>;

export function operationsFor(role: string): Operation[] {
  return OPERATIONS.filter(({ roles }) => roles?.includes(role) ?? true);
}

function pathsOf({ path }: Operation, ids: Ids): string[] {
  const [, before, segment, after] = /^(.*?\/([\w-]+)\/)\{\w+\}(.*)$/.exec(path) ?? [];
  if (!before) return [path];
  return (ids[segment] ?? [...new Set(Object.values(ids).flat())]).flatMap((id) =>
    pathsOf({ path: before + id + after } as Operation, ids),
  );
}

/** The plain request, and one for each choice of each parameter. */
function queriesOf({ queryChoices }: Operation, ids: Ids): string[] {
  const choices: Operation['queryChoices'] = { ...queryChoices, role: [] };
  const format = choices.format ? 'format=csv&' : '';
  const given = { version: ids.versions, convocatoriaId: ids.convocatorias };
  return [
    format,
    ...Object.entries(choices).flatMap(([name, values]) =>
      (given[name] ?? values).map((value) => `${name === 'format' ? '' : format}${name}=${value}`),
    ),
  ];
}

async function plainText(bytes: Buffer): Promise<string> {
  const head = bytes.subarray(0, 4).toString('latin1');
  if (head === '%PDF') {
    const pages = await extractText(new Uint8Array(bytes), { mergePages: true }).catch(() => null);
    // Its metadata is outside the compressed streams.
    return `${pages?.text} ${bytes.toString('latin1').replace(/stream\n[^]*?endstream|xref[^]*|\0/g, '')}`;
  }
  if (!head.startsWith('PK')) return bytes.toString();
  const zip = await fromBufferPromise(bytes);
  const parts: string[] = [];
  for await (const entry of zip.eachEntry())
    parts.push(
      entry.fileName,
      await plainText(await buffer(await zip.openReadStreamPromise(entry))),
    );
  return parts.join(' ');
}

const CHANGING_HEADERS = ['date', 'set-cookie', 'x-request-id'];

export async function replyTo(
  person: Person,
  method: Operation['method'],
  url: string,
  body?: object,
) {
  const reply = await person[method](url).send(body).responseType('blob');
  if (reply.status >= 500) throw new Error(`${method} ${url} answered ${reply.status}`);
  const headers = Object.entries(reply.headers).filter(
    ([name]) => !CHANGING_HEADERS.includes(name),
  );
  const text = Buffer.isBuffer(reply.body) ? await plainText(reply.body) : '';
  return `${reply.status} ${JSON.stringify(headers)} ${text}`;
}

export async function readEverything(
  person: Person,
  operations: Operation[],
  ids: Ids,
): Promise<Replies> {
  const replies: Replies = new Map();
  for (const operation of operations.filter(({ method }) => method === 'get')) {
    const urls = pathsOf(operation, ids).flatMap((path) =>
      queriesOf(operation, ids).map((query) => `${path}?${query}`),
    );
    const texts = await Promise.all(urls.map((url) => replyTo(person, 'get', url)));
    urls.forEach((url, index) => replies.set(`get ${url}`, texts[index]));
  }
  return replies;
}

/** They would leave the rest with nothing to reach. */
const LAST = ['abstain', 'logout', 'deleteAccount'];

/** With the bodies given by path, or else an empty one. */
export async function writeEverything(
  person: Person,
  operations: Operation[],
  ids: Ids,
  bodies: Record<string, object>,
): Promise<Replies> {
  const replies: Replies = new Map();
  const writes = operations.filter(({ method }) => method !== 'get');
  for (const operation of writes.sort((a, b) => LAST.indexOf(a.id) - LAST.indexOf(b.id))) {
    const { method, path } = operation;
    for (const url of pathsOf(operation, ids))
      replies.set(`${method} ${url}`, await replyTo(person, method, url, bodies[path] ?? {}));
  }
  return replies;
}

export async function inboxOf({ database }: TestPortal, { id }: Person): Promise<Replies> {
  const rows = async (table: string, columns: string) =>
    JSON.stringify(
      await database.query(`SELECT ${columns} FROM ${table} WHERE user_id = $1`, [id]),
    );
  return new Map([
    ['mail', await rows('mail', 'subject, content')],
    ['notices', await rows('notice', 'title, body, path')],
  ]);
}

/** Each marker that shows, with where. Case and line breaks hide none. */
export function sightings(replies: Replies, markers: string[]): [marker: string, where: string][] {
  return [...replies].flatMap(([where, text]) => {
    const squeezed = text.toLowerCase().replace(/[\s\u200b]/g, '');
    return markers
      .filter((marker) => squeezed.includes(marker.toLowerCase()))
      .map((marker): [string, string] => [marker, where]);
  });
}
