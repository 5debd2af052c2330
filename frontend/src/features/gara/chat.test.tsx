import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { fill, serve, show } from '#test/render';
import { currentToast } from '#lib/toast';
import Chat from './chat';

const PROFILES = { 'GET /api/gara/profiles': [{ id: 4, type: 'asistente', name: 'Gara' }] };
const MESSAGES = 'GET /api/gara/chat/messages?profileId=4';
const reply = (content: string) => ({ id: 1, role: 'assistant', content, citations: [] });

it('says when there is no assistant', async () => {
  serve({ 'GET /api/gara/profiles': [{ id: 2, type: 'revisor' }] });
  show(<Chat />);
  expect(await screen.findByText('No hay perfil de asistente')).toBeVisible();
});

it('says when the history cannot be loaded', async () => {
  serve(PROFILES);
  show(<Chat />);
  expect(await screen.findByText('Error al obtener mensajes')).toBeVisible();
});

it('keeps the history when clearing fails', async () => {
  serve({ ...PROFILES, [MESSAGES]: [reply('Hola')] });
  show(<Chat />);
  await screen.findByText('Hola');
  fireEvent.click(screen.getByText('Limpiar la conversación'));
  await waitFor(() => expect(currentToast.get()?.description).toBe('Error al limpiar el chat'));
  expect(screen.getByText('Hola')).toBeVisible();
});

it('words a clearing that got no reply in its own way', async () => {
  serve({ ...PROFILES, [MESSAGES]: [reply('Hola')] });
  show(<Chat />);
  await screen.findByText('Hola');
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')));
  fireEvent.click(screen.getByText('Limpiar la conversación'));
  await waitFor(() =>
    expect(currentToast.get()?.description).toBe('Error al limpiar la conversación'),
  );
});

it("puts a refused question back in its box, with the server's reason", async () => {
  const refusal = Response.json({ message: 'Demasiado largo.' }, { status: 400 });
  serve({ ...PROFILES, [MESSAGES]: [], 'POST /api/gara/chat': refusal });
  show(<Chat />);
  await screen.findByRole('log');
  fill({ 'Tu pregunta': '¿Y el plazo?' });
  fireEvent.click(screen.getByLabelText('Enviar'));
  expect(await screen.findByText('Demasiado largo.')).toBeVisible();
  expect(screen.getByLabelText('Tu pregunta')).toHaveValue('¿Y el plazo?');
});

it('sends no blank question, and keeps one that got no reply so that it can be sent again', async () => {
  serve({ ...PROFILES, [MESSAGES]: [] });
  show(<Chat />);
  await screen.findByRole('log');
  fill({ 'Tu pregunta': '  ' });
  expect(screen.getByLabelText('Enviar')).toBeDisabled();

  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')));
  fill({ 'Tu pregunta': '¿Y el plazo?' });
  fireEvent.click(screen.getByLabelText('Enviar'));
  await waitFor(() =>
    expect(JSON.stringify(currentToast.get())).toContain('Error al enviar el mensaje'),
  );
  await waitFor(() => expect(screen.getByLabelText('Enviar')).toBeEnabled());
  expect(screen.getByLabelText('Tu pregunta')).toHaveValue('¿Y el plazo?');
});

it('links only to pages of the portal and to the bases, and loads no image', async () => {
  const targets = [
    ...[
      '/proyectos/3',
      '/api/convocatorias/1/files/2#page=3',
      'https://example.org',
      '//example.org',
    ],
    ...['javascript:alert(1)', '/api/proyectos/export', '/auth/logout'],
  ];
  const links = targets.map((target) => `[ir](${target})`).join(' ');
  serve({ ...PROFILES, [MESSAGES]: [reply(`${links} ![a](/favicon.svg) <img src="x">`)] });
  show(<Chat />);
  const log = await screen.findByRole('log');
  expect([...log.querySelectorAll('a')].map((a) => a.getAttribute('href'))).toEqual(
    targets.slice(0, 2),
  );
  expect(log.querySelector('img')).toBeNull();
});
