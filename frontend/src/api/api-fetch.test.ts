import { afterEach, expect, it, vi } from 'vitest';
import { apiFetch, sendActiveRole, sendPageUser } from './api-fetch';

function replyWith(status: number, body?: object, statusText = '') {
  const fetch = vi.fn(async () =>
    body ? Response.json(body, { status, statusText }) : new Response(null, { status, statusText }),
  );
  vi.stubGlobal('fetch', fetch);
  return fetch;
}

afterEach(() => void vi.unstubAllGlobals());

it('sends credentials and the active role, and drops what a paste cannot store', async () => {
  const fetch = replyWith(200, { id: 1 });
  sendActiveRole('evaluador');
  sendPageUser(7);
  const body = JSON.stringify({ text: 'a\0b\ud83d 🙂' });
  expect(await apiFetch('/api/x', { method: 'POST', body })).toEqual({ id: 1 });
  const [, sent] = fetch.mock.calls[0];
  expect(sent).toMatchObject({ credentials: 'include', body: '{"text":"ab 🙂"}' });
  expect(sent.headers.get('X-Active-Role')).toBe('evaluador');
  expect(sent.headers.get('X-Page-User')).toBe('7');
  expect(sent.headers.get('Accept')).toBe('application/json');
});

it.each([
  [502, undefined, 'Bad Gateway', 'Error del servidor: Bad Gateway'],
  [500, undefined, '', 'Error del servidor: Error interno'],
  [401, { message: 'Otro texto' }, '', 'No has iniciado sesión'],
  [409, { message: 'Ya está admitido.' }, 'Conflict', '409: Ya está admitido.'],
  [404, undefined, 'Not Found', '404: Not Found'],
  [400, undefined, '', '400: Error desconocido'],
])('words a %i', async (status, body, statusText, message) => {
  replyWith(status, body, statusText);
  await expect(apiFetch('/api/x', {})).rejects.toMatchObject({ status, message });
});

it('words a request that gets no reply', async () => {
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')));
  await expect(apiFetch('/api/x', {})).rejects.toThrow(
    'Error de conexión: no se puede contactar con el servidor',
  );
});

it('sends a POST once while the same one is under way, and again afterwards', async () => {
  const fetch = replyWith(201, { id: 1 });
  const post = (body: string) => apiFetch('/api/x', { method: 'POST', body });
  expect(await Promise.all([post('{}'), post('{}')])).toEqual([{ id: 1 }, { id: 1 }]);
  expect(fetch).toHaveBeenCalledTimes(1);
  await Promise.all([post('{}'), post('{"other":1}')]);
  expect(fetch).toHaveBeenCalledTimes(3);
});

it('does the same for a file to import, and for any other write', async () => {
  const fetch = replyWith(200, { invitations: ['enlace'] });
  const file = new File(['a;b'], 'personas.csv');
  const send = (dryRun: string) => {
    const body = new FormData();
    body.append('file', file);
    body.append('dryRun', dryRun);
    return apiFetch('/api/x', { method: 'POST', body });
  };
  const patch = () => apiFetch('/api/x', { method: 'PATCH', body: '{}' });
  await Promise.all([send('false'), send('false'), send('true'), patch(), patch()]);
  expect(fetch).toHaveBeenCalledTimes(3);
});
