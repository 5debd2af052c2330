import { factsOf } from '#files/verified-document.dto';
import { Certificate } from '#model/ejecucion/certificate.entity';
import type { DocumentLookup } from '#work/step';
import { CERTIFICATE_TITLE, weeklyHours } from './certificate-pdf.js';

/** Initials tell a certificate with another name written on it, and name nobody. */
export const findCertificate: DocumentLookup = async (db, verificationCode) => {
  const issued = await db.findOneBy(Certificate, { verificationCode });
  if (!issued) return null;
  const { content, issuedAt, digest } = issued;
  const facts = factsOf({
    'Número de registro': content.registryNumber,
    Iniciales: content.name
      .split(/\s+/)
      .map((word) => `${[...word][0]?.toUpperCase()}.`)
      .join(' '),
    Función: content.role,
    'Dedicación semanal': weeklyHours(content),
  });
  return {
    title: CERTIFICATE_TITLE,
    convocatoria: content.callTitle,
    facts,
    caveat: null,
    issuedAt,
    digest,
  };
};
