import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { queryClient } from '#lib/query-client';
import { FatalError } from './fatal-error';
import { Root } from './root';

const router = createBrowserRouter([
  { path: '*', element: <Root />, errorElement: <FatalError /> },
]);

export function App(): ReactElement {
  return (
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={router} />
    </QueryClientProvider>
  );
}
