import { renderHook, waitFor } from '@testing-library/react';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Providers, serve, USER } from '#test/render';
import { ApiError } from '#api/api-error';
import { apiFetch } from '#api/api-fetch';
import { useCurrentUser } from '#features/auth/use-current-user';
import { maintenanceCalls } from '#lib/maintenance';
import { noticeFailure, queryClient, refreshScreen, USER_KEY } from '#lib/query-client';
import { roleFor, roleLabel } from '#lib/roles';
import { currentToast } from '#lib/toast';
import { sessionEnded } from '#lib/work-in-progress';
import { useSwitchableRoles } from './layout/use-active-role';

const MINUTE = 60_000;
const goTo = (path: string) => window.history.replaceState(null, '', path);
const load = (path: string) =>
  queryClient.fetchQuery({ queryKey: [path], staleTime: 0, retry: false });

afterEach(() => {
  goTo('/');
  sessionEnded.set(false);
});

it('keeps data for good, retries a failure once after a second, and never a mutation', () => {
  const { queries, mutations } = queryClient.getDefaultOptions();
  expect(queries).toMatchObject({
    staleTime: Infinity,
    gcTime: Infinity,
    refetchOnMount: false,
    refetchOnReconnect: false,
    refetchOnWindowFocus: false,
    retryDelay: 1000,
  });
  expect([0, 1].map((failures) => queries.retry(failures, new ApiError(500, '')))).toEqual([
    true,
    false,
  ]);
  expect(mutations.retry).toBe(false);
});

it('keeps the directories through any write but their own', async () => {
  const paths = ['/api/educational-centers', '/api/professional-families', '/api/proyectos'];
  serve({ 'PUT /api/educational-centers/3': {} });
  for (const path of paths) queryClient.setQueryData([path], []);
  await apiFetch('/api/educational-centers/3', { method: 'PUT' });
  await refreshScreen();
  expect(paths.filter((path) => queryClient.getQueryData([path]))).toEqual([
    '/api/professional-families',
  ]);
});

it('reads a 401 for the user as signed out, and checks again every ten minutes', async () => {
  serve({ 'GET /api/user': new Response(null, { status: 401 }) });
  const { result } = renderHook(useCurrentUser, { wrapper: Providers });
  await waitFor(() => expect(result.current.data).toBeNull());
  expect(queryClient.getQueryCache().find({ queryKey: USER_KEY }).options).toMatchObject({
    staleTime: 5 * MINUTE,
    gcTime: 60 * MINUTE,
    refetchInterval: 10 * MINUTE,
  });
});

describe('during an evaluation', () => {
  it('a background load gives what is cached, or fails', async () => {
    const requests = serve({ 'GET /api/a': { loaded: true } });
    await load('/api/a');
    goTo('/evaluations/3');
    expect(await load('/api/a')).toEqual({ loaded: true });
    await expect(load('/api/b')).rejects.toThrow('Carga automática bloqueada durante evaluación');
    expect(requests).toHaveLength(1);
  });

  it('the user loads once, for a deep link, and is then left alone', async () => {
    goTo('/evaluations/3');
    const requests = serve({ 'GET /api/user': USER });
    const { result } = renderHook(useCurrentUser, { wrapper: Providers });
    await waitFor(() => expect(result.current.data).toEqual(USER));
    await result.current.refetch();
    expect(requests).toHaveLength(1);
  });

  it.each([
    ['/evaluations/3', false],
    ['/proyectos', true],
  ])('a 401 at %s invalidates the user: %s', (path, invalidated) => {
    goTo(path);
    queryClient.setQueryData(USER_KEY, USER);
    noticeFailure(new ApiError(401, '', { code: 'unauthenticated' }));
    expect(queryClient.getQueryState(USER_KEY).isInvalidated).toBe(invalidated);
    expect(sessionEnded.get()).toBe(!invalidated);
  });
});

describe('a 503 for maintenance', () => {
  const closed = (message?: string) => new ApiError(503, '', { status: 'maintenance', message });

  it("has the server's message, or a default one", () => {
    expect([closed('Hasta las cinco.').message, closed().message]).toEqual([
      'Hasta las cinco.',
      'El sistema está en mantenimiento',
    ]);
    expect(new ApiError(503, 'Service Unavailable').isMaintenance).toBe(false);
  });

  it('redirects a load after 100 ms and only once, but an action always', () => {
    vi.useFakeTimers();
    maintenanceCalls.set(0);
    noticeFailure(closed());
    noticeFailure(closed());
    vi.advanceTimersByTime(99);
    expect(maintenanceCalls.get()).toBe(0);
    vi.advanceTimersByTime(1000);
    expect([maintenanceCalls.get(), sessionStorage.getItem('maintenance-redirected')]).toEqual([
      1,
      'true',
    ]);
    noticeFailure(closed(), 'action');
    vi.advanceTimersByTime(0);
    expect(maintenanceCalls.get()).toBe(2);
  });
});

describe('roles', () => {
  it('keeps the chosen one only while it is held', () => {
    expect(roleFor(['coordinador', 'presentador'], 'presentador')).toBe('presentador');
    expect(roleFor(['coordinador', 'presentador'], 'evaluador')).toBe('coordinador');
    expect([roleLabel('corrector'), roleLabel('otro')]).toEqual(['Corrector', 'Usuario']);
  });

  it('offers only the active assignments', async () => {
    const user = { ...USER, roles: ['evaluador', 'presentador'] };
    serve({
      'GET /api/users/7/roles': [
        { role: 'evaluador', isActive: false },
        { role: 'presentador', isActive: true },
      ],
    });
    const { result } = renderHook(() => useSwitchableRoles(user), { wrapper: Providers });
    await waitFor(() => expect(result.current).toEqual(['presentador']));
  });

  it('says when they cannot be loaded', async () => {
    serve({});
    renderHook(() => useSwitchableRoles(USER), { wrapper: Providers });
    await waitFor(() =>
      expect(currentToast.get()?.description).toBe('Error al obtener roles del usuario'),
    );
  });
});
