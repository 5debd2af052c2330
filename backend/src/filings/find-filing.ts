import { factsOf } from '#files/verified-document.dto';
import { Filing } from '#model/filings/filing.entity';
import { Project } from '#model/proyectos/project.entity';
import type { DocumentLookup } from '#work/step';
import { filingCaveat, FILINGS } from './filing-kinds.js';

export const findFiling: DocumentLookup = async (db, verificationCode) => {
  const sent = await db.findOneBy(Filing, { verificationCode });
  if (!sent) return null;
  const project = await db.findOneOrFail(Project, {
    where: { id: sent.projectId },
    relations: { convocatoria: true },
  });
  return {
    title: FILINGS[sent.kind].title(sent),
    convocatoria: project.convocatoria.title,
    convocatoriaId: project.convocatoriaId,
    facts: factsOf({ 'Número de registro': project.registryNumber }),
    caveat: await filingCaveat(db, sent, project),
    issuedAt: sent.sentAt,
    digest: sent.digest,
  };
};
