import { screen, waitFor } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { fill, serve, show, submit, USER } from '#test/render';
import { queryClient, USER_KEY } from '#lib/query-client';
import { currentToast } from '#lib/toast';
import { LoginPage } from './login.page';

function signIn(reply: unknown, values = { Usuario: 'docente', Contraseña: 'clave' }) {
  vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  const requests = serve({ 'POST /api/login': reply });
  show(<LoginPage />);
  fill(values);
  submit();
  return requests;
}

it.each([
  { Usuario: 'docente', Contraseña: '' },
  { Usuario: ' ', Contraseña: 'clave' },
])('needs both fields: %o', (values) => {
  expect(signIn({}, values)).toEqual([]);
  expect(screen.getByRole('alert')).toHaveTextContent('Por favor ingresa usuario y contraseña');
});

it('stores the user, and says so', async () => {
  signIn({ user: USER });
  await waitFor(() => expect(queryClient.getQueryData(USER_KEY)).toEqual(USER));
  expect(currentToast.get()).toMatchObject({
    title: 'Acceso correcto',
    description: 'Inicio de sesión exitoso',
  });
});

it.each([
  [Response.json({ message: 'No es esa.' }, { status: 401 }), 'No es esa.'],
  [new Response(null, { status: 403, statusText: 'Forbidden' }), 'Forbidden'],
  [new Response(null, { status: 400 }), 'Error desconocido'],
])('shows a failure in a toast and in a box (%#)', async (reply, description) => {
  signIn(reply);
  expect(await screen.findByRole('alert')).toHaveTextContent(description);
  expect(currentToast.get()).toMatchObject({ title: 'Error de autenticación', description });
});

it('reports a fault of the server as any other request does', async () => {
  signIn(new Response(null, { status: 502, statusText: 'Bad Gateway' }));
  await screen.findByRole('alert');
  expect(currentToast.get()).toMatchObject({ description: 'Error del servidor: Bad Gateway' });
});
