import type { Project } from '#model/proyectos/project.entity';
import type { News } from '#notifications/notices.service';
import { PATHS } from '#platform/paths';

export function titleOf({ title }: Pick<Project, 'title'>): string {
  return title || 'Proyecto sin título';
}

/** A notice to a project's authors. */
export function projectNews(
  project: Pick<Project, 'id' | 'title'>,
  subject: string,
  body: string,
): News {
  return {
    title: `${subject}: ${titleOf(project)}`,
    body,
    path: PATHS.project(project.id),
    role: 'presentador',
  };
}
