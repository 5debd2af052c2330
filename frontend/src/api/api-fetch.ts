import { ApiError } from './api-error';
import { readJsonLines, type StreamInit } from './json-lines';
import { sendWithProgress, type UploadInit } from './upload';

// orval reads this name to type each hook's error.
// eslint-disable-next-line @typescript-eslint/no-unused-vars
export type ErrorType<_Body> = ApiError;

// Matches the characters that a paste can bring in and the server cannot store.
const UNSTORABLE = /[\0\p{Surrogate}]/gu;

let activeRole: string | undefined;

export function sendActiveRole(role: string | undefined): void {
  activeRole = role;
}

let pageUserId: number | undefined;

/** Names this page's user in each request, so the server refuses it if another tab changes account. */
export function sendPageUser(userId: number | undefined): void {
  pageUserId = userId;
}

let confirmIdentity: (() => Promise<boolean>) | undefined;

/** Sets how to ask the user who they are, when the server wants a more recent sign-in for a write. */
export function confirmIdentityWith(ask: typeof confirmIdentity): void {
  confirmIdentity = ask;
}

type Init = UploadInit & StreamInit<never>;

const writtenPaths = new Set<string>();

/** Returns the API paths that have been written to since the last time this was called. */
export function takeWrittenPaths(): string[] {
  const paths = [...writtenPaths];
  writtenPaths.clear();
  return paths;
}

const writesUnderWay = new Map<string, Promise<unknown>>();

/** The generated client's one way to the server. */
export function apiFetch<Reply>(url: string, init: Init): Promise<Reply> {
  const { method = 'GET', body, signal, onLine, onProgress } = init;
  if (method === 'GET' || signal || onLine || onProgress) return request(url, init);
  // A double click lands before its button is disabled. A second request would create two of
  // something, or find the work done and answer without the link that only the first one gives.
  const key = JSON.stringify([
    activeRole,
    method,
    url,
    body instanceof FormData ? partsOf(body) : body,
  ]);
  const reply =
    writesUnderWay.get(key) ?? write(url, init).finally(() => writesUnderWay.delete(key));
  writesUnderWay.set(key, reply);
  return reply as Promise<Reply>;
}

/** The write waits while the user confirms, so the form that sent it keeps all that it holds. */
async function write<Reply>(url: string, init: Init): Promise<Reply> {
  try {
    return await request(url, init);
  } catch (error) {
    const asks = error instanceof ApiError && error.code === 'recent_sign_in_required';
    if (asks && (await confirmIdentity?.())) return request(url, init);
    throw error;
  }
}

function partsOf(form: FormData): unknown[] {
  return [...form].map(([name, part]) =>
    typeof part === 'string' ? [name, part] : [name, part.name, part.size, part.lastModified],
  );
}

async function request<Reply>(url: string, init: Init): Promise<Reply> {
  const headers = new Headers(init.headers);
  headers.set('Accept', 'application/json');
  if (activeRole) headers.set('X-Active-Role', activeRole);
  if (pageUserId) headers.set('X-Page-User', String(pageUserId));
  const body = typeof init.body === 'string' ? storable(init.body) : init.body;

  let response: Response;
  let content: unknown;
  try {
    const send = init.onProgress ? sendWithProgress : fetch;
    response = await send(url, { ...init, body, headers, credentials: 'include' });
    const lines = response.ok && response.body;
    content = await (lines && init.onLine
      ? readJsonLines(lines, init.onLine)
      : contentOf(response));
  } catch (error) {
    if (init.signal?.aborted) throw error;
    throw new ApiError(0, 'no se puede contactar con el servidor');
  }
  if (!response.ok) throw new ApiError(response.status, response.statusText, content ?? {});
  if (init.method !== 'GET') writtenPaths.add(url);
  return content as Reply;
}

function storable(json: string): string {
  return JSON.stringify(JSON.parse(json), (_key, value: unknown) =>
    typeof value === 'string' ? value.replace(UNSTORABLE, '') : value,
  );
}

function contentOf(response: Response): Promise<unknown> | undefined {
  const type = response.headers.get('Content-Type');
  if (!type) return undefined;
  return type.includes('application/json') ? response.json() : response.blob();
}
