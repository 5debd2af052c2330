import { QueryClientProvider } from '@tanstack/react-query';
import { fireEvent, render, screen } from '@testing-library/react';
import type { ReactNode } from 'react';
import { MemoryRouter } from 'react-router-dom';
import { vi } from 'vitest';
import { PortalContext } from '#lib/portal';
import { queryClient } from '#lib/query-client';
import { SessionContext } from '#lib/session';

export const USER = {
  id: 7,
  username: 'docente',
  firstName: 'Docente',
  lastName: 'de Prueba',
  email: 'docente@example.org',
  emailProved: true,
  stamp: 'perfil',
  phone: '600 000 000',
  roles: ['presentador'],
  educationalCenterId: 1,
  professionalFamilyId: 1,
};

/** Answers «METHOD /path» with a canned reply, and anything else with a bare 400. */
export function serve(replies: Record<string, unknown>) {
  const requests: { call: string; body: unknown }[] = [];
  vi.stubGlobal('fetch', async (url: string, { method, body }: RequestInit) => {
    const call = `${method} ${url}`;
    requests.push({ call, body: body && JSON.parse(body as string) });
    const reply = replies[call] ?? new Response(null, { status: 400 });
    return reply instanceof Response ? reply.clone() : Response.json(reply);
  });
  return requests;
}

export function Providers({ children }: { children: ReactNode }) {
  return (
    <QueryClientProvider client={queryClient}>
      <MemoryRouter>
        <PortalContext
          value={{ title: 'Portal', zone: 'Atlantic/Canary', registrationDomains: [] }}
        >
          <SessionContext value={{ user: USER, role: 'presentador' }}>{children}</SessionContext>
        </PortalContext>
      </MemoryRouter>
    </QueryClientProvider>
  );
}

export function show(element: ReactNode) {
  return render(element, { wrapper: Providers });
}

export function fill(values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    fireEvent.change(screen.getByLabelText(label), { target: { value } });
  }
}

export function submit() {
  fireEvent.submit(document.querySelector('form')!);
}
