import type { Project } from '#model/proyectos/project.entity';
import type { ProjectNews } from '#notifications/notices.service';
import { PATHS } from '#platform/paths';
import { projectNews } from '#work/project-news';

/** A notice to a project's authors that leads to one of its subsanaciones. */
export function ownerNews(id: number, project: Project, title: string, body: string): ProjectNews {
  return projectNews(project, title, body, PATHS.subsanacion(id));
}

export function subsanacionTermKey(id: number): string {
  return `subsanacion:${id}`;
}
