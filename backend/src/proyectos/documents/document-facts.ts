import type { Project } from '../../model/proyectos/project.entity.js';
import { fullName } from '../../model/users/user.entity.js';
import { formatEuros } from '../../platform/text/spanish.js';
import type { ContentDto } from '../content/content.dto.js';

/** What both of a project's PDFs draw on. */
export interface DocumentFacts {
  issuer: string;
  zone: string;
  project: Project;
  content: ContentDto;
}

/** In groups, to be read aloud or typed. */
export function groupedCode(code: string): string {
  return code.toUpperCase().replace(/(.{4})(?=.)/g, '$1-');
}

export function headingFacts({
  project,
  content,
}: DocumentFacts): Record<string, string | undefined> {
  return {
    Convocatoria: `${project.convocatoria.title} · ${project.projectType.name}`,
    Responsable: fullName(project.owner),
    'Importe solicitado': formatEuros(content.total),
  };
}
