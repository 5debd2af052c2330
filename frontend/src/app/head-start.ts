import { matchPath } from 'react-router-dom';
import { paths } from '#lib/paths';

/**
 * A link to the application form is often opened on a phone. Its code would otherwise come in three
 * turns: after the portal knows who asks, after the shell, and after the route.
 */
export function startLoading(pathname: string): void {
  if (!matchPath(paths.editProject(':id'), pathname)) return;
  // The routes ask for the same modules, and report it if they do not arrive.
  void Promise.allSettled([
    import('./layout/shell'),
    import('#features/proyectos/editor/edit-project.page'),
  ]);
}
