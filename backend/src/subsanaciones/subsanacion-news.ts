import type { Project } from '#model/proyectos/project.entity';
import type { News } from '#notifications/notices.service';
import { PATHS } from '#platform/paths';

/** A notice to a project's owner about one of its requests. */
export function ownerNews(
  subsanacionId: number,
  project: Project,
  title: string,
  body: string,
): News {
  return {
    title: `${title}: ${project.title}`,
    body,
    path: PATHS.subsanacion(subsanacionId),
    role: 'presentador',
  };
}
