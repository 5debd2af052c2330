import type { Project } from '#model/proyectos/project.entity';
import type { ProjectNews } from '#notifications/notices.service';
import { PATHS } from '#platform/paths';
import { projectNews } from '#work/project-news';

/** A notice to a project's authors that leads to its final report. */
export function justificationNews(project: Project, subject: string, body: string): ProjectNews {
  return projectNews(project, subject, body, PATHS.project(project.id, 'justificacion'));
}

/** One that leads to its home for the year. */
export function executionNews(project: Project, subject: string, body: string): ProjectNews {
  return projectNews(project, subject, body, PATHS.project(project.id, 'ejecucion'));
}
