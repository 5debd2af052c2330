import { EntityManager, MoreThan } from 'typeorm';
import { periodInWords } from '#ejecucion/changes/dated-team';
import { factsOf } from '#files/verified-document.dto';
import { Certificate, CertificateRevocation } from '#model/ejecucion/certificate.entity';
import { Project } from '#model/proyectos/project.entity';
import { spelledDay } from '#platform/clock/days';
import { capitalised } from '#platform/text/spanish';
import type { DocumentLookup } from '#work/step';
import { standingCertificates } from './certificate-issuing.service.js';
import { CERTIFICATE_TITLE, totalHoursInWords, weeklyHours } from './certificate-pdf.js';

/** What a revoked certificate says of itself. The reason may name people, so it is left out. */
export async function revocationCaveat(
  db: EntityManager,
  { id, projectId, email, stint }: Certificate,
): Promise<string | null> {
  const revocation = await db.findOneBy(CertificateRevocation, { certificateId: id });
  if (!revocation) return null;
  const replacement = await standingCertificates(db)
    .andWhere({ projectId, email, id: MoreThan(id), stint })
    .getExists();
  return `Este certificado se revocó el ${spelledDay(revocation.revokedOn)}, y ya no tiene validez.${replacement ? ' Se ha expedido otro en su lugar.' : ''}`;
}

/** Initials tell a certificate with another name written on it, and name nobody. */
export const findCertificate: DocumentLookup = async (db, verificationCode) => {
  const issued = await db.findOneBy(Certificate, { verificationCode });
  if (!issued) return null;
  const { content, issuedAt, digest } = issued;
  const { convocatoria } = await db.findOneOrFail(Project, {
    where: { id: issued.projectId },
    relations: { convocatoria: true },
  });
  const facts = factsOf({
    'Número de registro': content.registryNumber,
    Iniciales: convocatoria.anonymisedAt
      ? null
      : content.name
          .split(/\s+/)
          .map((word) => `${[...word][0]?.toUpperCase()}.`)
          .join(' '),
    Función: content.role,
    Periodo: content.served && capitalised(periodInWords(content.served)),
    'Horas certificadas': totalHoursInWords(content),
    'Dedicación semanal': weeklyHours(content),
  });
  const caveat = await revocationCaveat(db, issued);
  return {
    title: CERTIFICATE_TITLE,
    convocatoria: content.callTitle,
    convocatoriaId: convocatoria.id,
    facts,
    caveat,
    ...(caveat && { revoked: true }),
    issuedAt,
    digest,
  };
};
