import { factsOf } from '#files/verified-document.dto';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { Project } from '#model/proyectos/project.entity';
import { receiptCaveat } from '#model/proyectos/receipt-caveat';
import type { DocumentLookup } from '#work/step';

export const findReceipt: DocumentLookup = async (db, receiptCode) => {
  const version = await db.findOneBy(ProjectVersion, { receiptCode });
  if (!version) return null;
  const { projectId, number, cause, submittedAt, digest } = version;
  const { convocatoria, registryNumber } = await db.findOneOrFail(Project, {
    where: { id: projectId },
    relations: { convocatoria: true },
  });
  return {
    title: `Justificante de ${cause === 'solicitud' ? 'presentación' : 'subsanación'}`,
    convocatoria: convocatoria.title,
    convocatoriaId: convocatoria.id,
    facts: factsOf({ 'Número de registro': registryNumber, Versión: number }),
    caveat: await receiptCaveat(db, version),
    issuedAt: submittedAt,
    digest,
  };
};
