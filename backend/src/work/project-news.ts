import type { Project } from '#model/proyectos/project.entity';
import type { News } from '#notifications/notices.service';
import { PATHS } from '#platform/paths';

export function titleOf({ title }: Pick<Project, 'title'>): string {
  return title || 'Proyecto sin título';
}

/** A notice about a project, for its authors. By default it leads to the project's page. */
export function projectNews<Named extends Pick<Project, 'id' | 'title'>>(
  project: Named,
  subject: string,
  body: string,
  path = PATHS.project(project.id),
): News & { project: Named } {
  return { project, title: `${subject}: ${titleOf(project)}`, body, path, role: 'presentador' };
}
