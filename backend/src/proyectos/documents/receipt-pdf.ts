import type { ProjectVersion } from '#model/proyectos/project-version.entity';
import { fullName, type User } from '#model/users/user.entity';
import { spelledOut } from '#platform/clock/days';
import type { Outline } from '#platform/pdf/outline';
import { PdfWriter } from '#platform/pdf/pdf-writer';
import { formatNumber } from '#platform/text/spanish';
import { groupedCode, writeVerification } from '#official/official-pdf';
import { type DocumentFacts, headingFacts } from './document-facts.js';

export interface ReceiptFacts extends DocumentFacts {
  version: ProjectVersion;
  submitter: User;
  publicUrl: string;
  /** What has replaced or voided the version since. */
  caveat: string | null;
}

export function receiptPdf(facts: ReceiptFacts): Outline {
  const { issuer, zone, project, content, version, submitter, publicUrl, caveat } = facts;
  const code = groupedCode(version.receiptCode);
  const pdf = new PdfWriter(
    version.cause === 'subsanacion'
      ? 'Justificante de subsanación'
      : 'Justificante de presentación',
    { issuer, footer: `Código de verificación: ${code}` },
  );

  pdf.write('H2', `Registro n.º ${project.registryNumber} · versión ${version.number}`);
  if (caveat) pdf.write('warning', caveat);
  pdf.facts({
    'Fecha y hora de entrada': spelledOut(version.submittedAt, zone, 'HH:mm:ss'),
    Proyecto: content.title,
    'Centro coordinador': content.center?.name,
    ...headingFacts(facts),
    // A receipt reads the same for good, and the project may be transferred.
    Responsable: undefined,
    'Enviada por': fullName(submitter),
  });
  pdf.write('H3', 'Huella del contenido (SHA-256)').write('code', version.digest);

  pdf.write('H2', 'Archivos y su huella (SHA-256)');
  if (content.files.length === 0) pdf.write('text', 'La solicitud no lleva archivos.');
  for (const { name, size, sha256 } of content.files)
    pdf.write('H3', `${name} (${formatNumber(size)} bytes)`).write('code', sha256);

  pdf.write('H2', 'Cómo comprobar este justificante');
  writeVerification(pdf, publicUrl, version.receiptCode);
  return pdf.outline;
}
