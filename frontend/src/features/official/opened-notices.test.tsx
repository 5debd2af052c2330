import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { queryClient } from '#lib/query-client';
import { serve, show } from '#test/render';
import { OpenedNotices } from './opened-notices';

const LIST = 'GET /api/proyectos/4/notifications';
const OPEN = `POST /api/proyectos/4/notifications/1/open`;
const notice = (id: number, path: string) => ({
  id,
  path,
  title: 'Aviso',
  isUnopened: true,
  isCurrent: true,
});

it('opens only the notice of the page, and only when its tab comes into sight', async () => {
  const visibility = vi.spyOn(document, 'visibilityState', 'get').mockReturnValue('hidden');
  const requests = serve({ [LIST]: [notice(2, '/otra'), notice(1, '/esta')], [OPEN]: {} });
  const posts = () => requests.map(({ call }) => call).filter((call) => call !== LIST);
  const { rerender } = show(<OpenedNotices projectId={4} shown={['/esta']} />);
  await waitFor(() => expect([requests.length, queryClient.isFetching()]).toEqual([1, 0]));
  rerender(<OpenedNotices projectId={4} shown={['/esta']} />);
  await new Promise((resolve) => setTimeout(resolve));
  expect(posts()).toEqual([]);

  visibility.mockReturnValue('visible');
  fireEvent(document, new Event('visibilitychange'));
  await screen.findByText(/Queda constancia/);
  expect(posts()).toEqual([OPEN]);
});
