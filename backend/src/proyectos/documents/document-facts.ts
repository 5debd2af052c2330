import type { Project } from '#model/proyectos/project.entity';
import { fullName } from '#model/users/user.entity';
import { PdfWriter } from '#platform/pdf/pdf-writer';
import { formatEuros } from '#platform/text/spanish';
import type { ContentDto } from '#proyectos/content/content.dto';
import type { Letterhead } from '#settings/letterhead.service';

/** What both of a project's PDFs draw on. */
export interface DocumentFacts {
  issuer: string;
  zone: string;
  project: Project;
  content: ContentDto;
}

export function headingFacts({
  project,
  content,
}: DocumentFacts): Record<string, string | undefined> {
  return {
    Convocatoria: `${project.convocatoria.title} · ${project.projectType.name}`,
    Responsable: fullName(project.owner),
    ...(content.total > 0 && { 'Importe solicitado': formatEuros(content.total) }),
  };
}

/** Starts a document that only the expediente has. */
export function projectPdf(
  title: string,
  project: Pick<Project, 'registryNumber' | 'title'>,
  { issuer }: Letterhead,
): PdfWriter {
  return new PdfWriter(title, { issuer, footer: `Registro n.º ${project.registryNumber}` }).facts({
    Proyecto: `N.º ${project.registryNumber}, ${project.title}`,
  });
}
