import type { Project } from '#model/proyectos/project.entity';
import type { News } from '#notifications/notices.service';
import { PATHS } from '#platform/paths';
import { projectNews } from '#work/project-news';

/** A notice to a project's authors that leads to its result. */
export function resultNews(project: Project, subject: string, body: string): News {
  return {
    ...projectNews(project, subject, body),
    path: PATHS.project(project.id, 'resultado'),
  };
}
