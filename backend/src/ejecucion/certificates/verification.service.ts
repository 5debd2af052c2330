import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { filingCaveat, FILINGS } from '#filings/filing-kinds';
import { Certificate } from '#model/ejecucion/certificate.entity';
import { Filing } from '#model/filings/filing.entity';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { Project } from '#model/proyectos/project.entity';
import { receiptCaveat } from '#model/proyectos/receipt-caveat';
import { LIST_TITLES } from '#model/resoluciones/list-content';
import { PublishedList } from '#model/resoluciones/published-list.entity';
import { found } from '#platform/http/api-error';
import { plainCode } from '#proyectos/documents/document-facts';
import { listCaveat, validityOfList } from '#resoluciones/lists/list-validity';
import { CERTIFICATE_TITLE, weeklyHours } from './certificate-pdf.js';
import type { VerifiedDocumentDto, VerifiedFactDto } from './certificate.dto.js';

type Lookup = (db: EntityManager, verificationCode: string) => Promise<VerifiedDocumentDto | null>;

function factsOf(values: Record<string, string | number | null | undefined>): VerifiedFactDto[] {
  return Object.entries(values).flatMap(([label, value]) =>
    value ? [{ label, value: String(value) }] : [],
  );
}

function projectWithConvocatoria(db: EntityManager, id: number): Promise<Project> {
  return db.findOneOrFail(Project, { where: { id }, relations: { convocatoria: true } });
}

const receipt: Lookup = async (db, receiptCode) => {
  const version = await db.findOneBy(ProjectVersion, { receiptCode });
  if (!version) return null;
  const { projectId, number, cause, submittedAt, digest } = version;
  const { convocatoria, registryNumber } = await projectWithConvocatoria(db, projectId);
  return {
    title: `Justificante de ${cause === 'solicitud' ? 'presentación' : 'subsanación'}`,
    convocatoria: convocatoria.title,
    facts: factsOf({ 'Número de registro': registryNumber, Versión: number }),
    caveat: await receiptCaveat(db, version),
    issuedAt: submittedAt,
    digest,
  };
};

/** Initials tell a certificate with another name written on it, and name nobody. */
const certificate: Lookup = async (db, verificationCode) => {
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

const list: Lookup = async (db, verificationCode) => {
  const published = await db.findOneBy(PublishedList, { verificationCode });
  if (!published) return null;
  const { kind, number, heading, publishedAt, digest } = published;
  const validity = await validityOfList(db, published);
  const facts = factsOf({
    'Número de la lista': number,
    'Sustituida por la lista': validity.replacedBy,
  });
  return {
    title: LIST_TITLES[kind],
    convocatoria: heading.callTitle,
    facts,
    caveat: listCaveat(validity),
    issuedAt: publishedAt,
    digest,
  };
};

const filing: Lookup = async (db, verificationCode) => {
  const sent = await db.findOneBy(Filing, { verificationCode });
  if (!sent) return null;
  const project = await projectWithConvocatoria(db, sent.projectId);
  return {
    title: FILINGS[sent.kind].title(sent),
    convocatoria: project.convocatoria.title,
    facts: factsOf({ 'Número de registro': project.registryNumber }),
    caveat: await filingCaveat(db, sent, project),
    issuedAt: sent.sentAt,
    digest: sent.digest,
  };
};

@Injectable()
export class VerificationService {
  constructor(private readonly database: DataSource) {}

  async verify(typed: string): Promise<VerifiedDocumentDto> {
    const [db, code] = [this.database.manager, plainCode(typed)];
    return found(
      (await receipt(db, code)) ??
        (await certificate(db, code)) ??
        (await list(db, code)) ??
        (await filing(db, code)),
      'ningún documento con ese código',
    );
  }
}
