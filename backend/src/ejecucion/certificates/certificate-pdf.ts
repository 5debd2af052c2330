import type { Certificate, CertificateContent } from '#model/ejecucion/certificate.entity';
import { dayOf, spelledDay } from '#platform/clock/days';
import type { Outline } from '#platform/pdf/outline';
import { PdfWriter } from '#platform/pdf/pdf-writer';
import { counted, listed } from '#platform/text/spanish';
import { groupedCode, writeVerification } from '#proyectos/documents/document-facts';
import type { Letterhead } from '#settings/letterhead.service';

export const CERTIFICATE_TITLE = 'Certificado de participación';

export function weeklyHours({ teachingHours, otherHours }: CertificateContent): string {
  return listed([
    ...(teachingHours > 0 ? [counted(teachingHours, 'hora lectiva', 'horas lectivas')] : []),
    ...(otherHours > 0
      ? [counted(otherHours, 'hora complementaria', 'horas complementarias')]
      : []),
  ]);
}

export function certificatePdf(
  { content, digest, verificationCode, issuedAt }: Certificate,
  { issuer, zone, publicUrl }: Letterhead,
): Outline {
  const {
    name,
    taxId,
    projectTitle,
    callTitle,
    executionStartsOn: from,
    executionEndsOn: to,
  } = content;
  const footer = `Código de verificación: ${groupedCode(verificationCode)}`;
  const pdf = new PdfWriter(CERTIFICATE_TITLE, { issuer, footer });

  pdf.write('lead', `${issuer} hace constar que`);
  pdf.write('name', name);
  pdf.write(
    'lead',
    `${taxId && `con NIF ${taxId}, `}ha formado parte del equipo del proyecto «${projectTitle}», financiado en la convocatoria «${callTitle}», y que el proyecto ha terminado con su justificación aprobada.`,
  );
  pdf.write('H2', 'Datos de la participación').facts({
    Función: content.role,
    Centro: content.center,
    'Dedicación semanal': weeklyHours(content),
    'Periodo de ejecución': from && to ? `Del ${spelledDay(from)} al ${spelledDay(to)}` : undefined,
    Proyecto: `Registro n.º ${content.registryNumber} · ${content.projectType}`,
    'Centro coordinador': content.leadCenter,
    'Fecha de expedición': spelledDay(dayOf(issuedAt, zone)),
  });
  pdf.write('H2', 'Cómo comprobar este certificado');
  pdf.write('H3', 'Huella del contenido (SHA-256)').write('code', digest);
  writeVerification(pdf, publicUrl, verificationCode);
  return pdf.outline;
}
