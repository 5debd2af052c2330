import type { Project } from '#model/proyectos/project.entity';
import { fullName } from '#model/users/user.entity';
import { PATHS } from '#platform/paths';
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

/** Splits a code into groups, to be read aloud or typed. */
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
    ...(content.total > 0 && { 'Importe solicitado': formatEuros(content.total) }),
  };
}

export function writeVerification(pdf: PdfWriter, publicUrl: string, code: string): void {
  const url = `${publicUrl}${PATHS.verifyDocument(code)}`;
  pdf
    .write(
      'text',
      'Cualquier persona puede comprobar el número, la fecha y la huella en esta dirección:',
    )
    .write('code', url, url)
    .write(
      'note',
      'Este portal no es un registro electrónico oficial, y este documento no lleva firma electrónica.',
    );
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
