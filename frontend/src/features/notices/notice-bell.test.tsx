import { QueryClientProvider } from '@tanstack/react-query';
import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import { BrowserRouter, Link } from 'react-router-dom';
import { afterEach, expect, it } from 'vitest';
import { serve } from '#test/render';
import { getCountUnreadNoticesQueryKey } from '#api/generated/notices';
import { queryClient } from '#lib/query-client';
import { NoticeBell } from './notice-bell';

const goTo = (path: string) => window.history.replaceState(null, '', path);
afterEach(() => goTo('/'));

it('counts on leaving an evaluation that was opened by its address, and not before', async () => {
  const queryKey = getCountUnreadNoticesQueryKey();
  const requests = serve({ [`GET ${queryKey[0]}`]: { unread: 3 } });
  queryClient.setQueryDefaults(queryKey, { retry: false });
  goTo('/evaluations/3');
  render(
    <QueryClientProvider client={queryClient}>
      <BrowserRouter>
        <NoticeBell />
        <Link to="/proyectos">Proyectos</Link>
      </BrowserRouter>
    </QueryClientProvider>,
  );
  await waitFor(() => expect(queryClient.isFetching()).toBe(0));
  expect(requests).toEqual([]);

  fireEvent.click(screen.getByText('Proyectos'));
  await screen.findByLabelText('Avisos: 3 sin leer');
  expect(requests).toHaveLength(1);
});
