import type { Project } from '#model/proyectos/project.entity';
import type { ProjectNews } from '#notifications/notices.service';
import { PATHS } from '#platform/paths';
import { projectNews } from '#work/project-news';

/** A notice to a project's authors that leads to its result. */
export function resultNews(project: Project, subject: string, body: string): ProjectNews {
  return projectNews(project, subject, body, PATHS.project(project.id, 'resultado'));
}
