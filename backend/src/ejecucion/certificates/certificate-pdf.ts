import { periodInWords } from '#ejecucion/changes/dated-team';
import type { Certificate, CertificateContent } from '#model/ejecucion/certificate.entity';
import { filled } from '#official/templates/template';
import { CERTIFICATE_VARIABLES, type ValuesOf } from '#official/templates/variables';
import { dayOf, spelledDay } from '#platform/clock/days';
import type { Outline, Picture } from '#platform/pdf/outline';
import { PdfWriter } from '#platform/pdf/pdf-writer';
import { capitalised, counted, formatScore, listed } from '#platform/text/spanish';
import { groupedCode, writeSignature, writeVerification } from '#official/official-pdf';
import type { Letterhead } from '#settings/letterhead.service';

export const CERTIFICATE_TITLE = 'Certificado de participación';

export function weeklyHours({
  teachingHours,
  otherHours,
}: Pick<CertificateContent, 'teachingHours' | 'otherHours'>): string {
  return listed([
    ...(teachingHours > 0 ? [counted(teachingHours, 'hora lectiva', 'horas lectivas')] : []),
    ...(otherHours > 0
      ? [counted(otherHours, 'hora complementaria', 'horas complementarias')]
      : []),
  ]);
}

export function totalHoursInWords({ served }: Pick<CertificateContent, 'served'>): string {
  return served?.hours ? `${formatScore(served.hours)} horas` : '';
}

/** For a certificate that was issued with no template. */
const PLAIN_CERTIFICATE = [
  '{{organo}} hace constar que',
  '{{nombre}}',
  'con NIF {{nif}},',
  'ha formado parte del equipo del proyecto «{{proyecto}}», financiado en la convocatoria «{{convocatoria}}», y que el proyecto ha terminado con su justificación aprobada.',
].join('\n');

export function holderValues(
  holder: Pick<
    CertificateContent,
    'name' | 'taxId' | 'role' | 'center' | 'teachingHours' | 'otherHours' | 'served'
  >,
): ValuesOf<typeof CERTIFICATE_VARIABLES> {
  const { name, taxId, role, center } = holder;
  return {
    nombre: name,
    nif: taxId,
    funcion: role,
    centro_persona: center,
    dedicacion: weeklyHours(holder),
    periodo: holder.served ? periodInWords(holder.served) : '',
    horas: totalHoursInWords(holder),
  };
}

export function certificatePdf(
  { content, digest, verificationCode, issuedAt }: Certificate,
  letterhead: Letterhead,
  logos: readonly Picture[],
  caveat: string | null,
): Outline {
  const { name, paper, executionStartsOn: from, executionEndsOn: to } = content;
  const issuer = paper?.stationery.authority ?? letterhead.issuer;
  const fecha = spelledDay(dayOf(issuedAt, letterhead.zone));
  const footer = `Código de verificación: ${groupedCode(verificationCode)}`;
  const pdf = new PdfWriter(CERTIFICATE_TITLE, { issuer, footer, logos });
  if (caveat) pdf.write('warning', caveat);
  const values = {
    organo: issuer,
    proyecto: content.projectTitle,
    convocatoria: content.callTitle,
    ...paper?.values,
    ...holderValues(content),
    fecha,
  };
  for (const { isHeading, text } of filled(paper?.template ?? PLAIN_CERTIFICATE, values))
    pdf.write(isHeading ? 'H2' : text === name ? 'name' : 'lead', text);
  const facts = {
    Función: content.role,
    Centro: content.center,
    Participación:
      content.served &&
      [capitalised(periodInWords(content.served)), totalHoursInWords(content)]
        .filter(Boolean)
        .join(', con un total de '),
    'Dedicación semanal': weeklyHours(content),
    'Periodo de ejecución':
      !content.served && from && to && capitalised(periodInWords({ firstDay: from, lastDay: to })),
    Proyecto: `Registro n.º ${content.registryNumber} · ${content.projectType}`,
    'Centro coordinador': content.leadCenter,
    'Fecha de expedición': fecha,
  };
  pdf.write('H2', 'Datos de la participación');
  // One line for each leaves room on the page for the logos and the signature.
  for (const [label, value] of Object.entries(facts))
    if (value) pdf.write('text', `${label}: ${value}`);
  // With nobody named to sign it, its code is all that vouches for it.
  const signed = paper?.stationery.signatory ? paper.stationery : undefined;
  if (signed) writeSignature(pdf, signed, fecha);
  pdf.write('H2', 'Cómo comprobar este certificado');
  pdf.write('H3', 'Huella del contenido (SHA-256)').write('code', digest);
  writeVerification(pdf, letterhead.publicUrl, verificationCode, { toSign: Boolean(signed) });
  return pdf.outline;
}
