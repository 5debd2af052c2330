import type { ComponentType } from 'react';
import { matchPath } from 'react-router-dom';
import { getGetPortalQueryOptions } from '#api/generated/portal';
import { CURRENT_USER } from '#features/auth/use-current-user';
import { paths } from '#lib/paths';
import { queryClient } from '#lib/query-client';

let editor: ComponentType | undefined;

/**
 * A link to the application form is often opened on a phone. Its code would otherwise come in three
 * turns: after the portal knows who asks, after the shell, and after the route.
 */
export function startLoading(pathname: string): void {
  if (!matchPath(paths.editProject(':id'), pathname)) return;
  // These go first, so that they do not wait for a free connection behind all that code.
  void queryClient.prefetchQuery(getGetPortalQueryOptions());
  void queryClient.prefetchQuery(CURRENT_USER);
  // The routes ask for the same modules, and report it if they do not arrive.
  void Promise.allSettled([
    import('./layout/shell'),
    import('#features/proyectos/editor/edit-project.page').then((page) => (editor = page.default)),
  ]);
}

/** The application form's page, if the head start has already brought it. */
export function arrivedEditor(): ComponentType | undefined {
  return editor;
}
