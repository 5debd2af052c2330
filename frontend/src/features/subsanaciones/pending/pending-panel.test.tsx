import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, it } from 'vitest';
import { serve, show } from '#test/render';
import { recall } from '#lib/browser-storage';
import { queryClient } from '#lib/query-client';
import { PendingPanel } from './pending-panel';

const PENDING = 'GET /api/subsanation-requests/my-pending';

let lastId = 0;
const subsanacion = (projectId: number, expired = false) => ({
  id: (lastId += 1),
  projectId,
  status: 'pendiente',
  createdAt: '2026-03-02T10:00:00Z',
  term: { at: '2026-03-16T23:59:59.999Z', expired },
});

it('opens by itself with each request, its dates and its project, or the word Proyecto', async () => {
  const subsanaciones = [subsanacion(1), subsanacion(2, true)];
  serve({ [PENDING]: subsanaciones, 'GET /api/user/projects': [{ id: 1, title: 'Huerto solar' }] });
  show(<PendingPanel />);

  await screen.findByText('Huerto solar');
  const [known, unknown] = screen.getAllByRole('listitem').map((item) => within(item));
  expect(known.getByText('Solicitada el 2 de marzo de 2026')).toBeVisible();
  expect(known.getByText(/^Hasta el 16 de marzo de 2026, 23:59/)).toHaveAttribute(
    'data-tone',
    'warning',
  );
  expect(known.getByRole('link', { name: 'Completar subsanación' })).toHaveAttribute(
    'href',
    `/subsanaciones/${subsanaciones[0].id}?actuar=presentador`,
  );
  expect(unknown.getByText('Proyecto')).toBeVisible();
  expect(unknown.getByText(/^Venció/)).toHaveAttribute('data-tone', 'error');
  expect(screen.getByRole('button', { expanded: true })).toHaveTextContent('2');
  expect(screen.getByRole('link', { name: 'Ver todas' })).toBeVisible();
});

it('keeps what is dismissed, one or all, for later visits', async () => {
  const subsanaciones = [subsanacion(1), subsanacion(2), subsanacion(3)];
  serve({ [PENDING]: subsanaciones });
  const { container } = show(<PendingPanel />);

  fireEvent.click((await screen.findAllByRole('button', { name: 'Descartar: Proyecto' }))[0]);
  expect(screen.getAllByRole('listitem')).toHaveLength(2);
  fireEvent.click(screen.getByRole('button', { name: 'Descartar todo' }));
  expect(container).toBeEmptyDOMElement();
  expect(recall('dismissed-notifications')).toEqual(subsanaciones.map(({ id }) => id));
});

it('reloads every five minutes and on focus, and is empty after an error', async () => {
  serve({ [PENDING]: [subsanacion(1)] });
  const { container } = show(<PendingPanel />);
  await screen.findByRole('listitem');
  const query = queryClient
    .getQueryCache()
    .find({ queryKey: ['/api/subsanation-requests/my-pending'] });
  expect(query.options).toMatchObject({ refetchInterval: 300_000 });

  serve({});
  fireEvent(window, new Event('visibilitychange'));
  await waitFor(() => expect(container).toBeEmptyDOMElement());
});
