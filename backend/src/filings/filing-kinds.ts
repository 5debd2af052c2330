import { Any, type EntityManager, IsNull, MoreThan } from 'typeorm';
import { Filing, type FilingKind } from '#model/filings/filing.entity';
import type { Project } from '#model/proyectos/project.entity';
import { Subsanacion, SubsanacionItem } from '#model/subsanaciones/subsanacion.entity';

interface FilingRules {
  title(filing: Filing): string;
  /** What else can replace or void one of this kind. */
  caveat: typeof filingCaveat | null;
}

export const FILINGS: Record<FilingKind, FilingRules> = {
  alegacion: { title: () => 'Alegación', caveat: null },
  justificacion: {
    title: ({ subsanacionId }) =>
      subsanacionId ? 'Subsanación de la justificación' : 'Justificación de la ayuda',
    caveat: justificationCaveat,
  },
  entrega: { title: ({ title }) => `Entrega: ${title}`, caveat: deliveryCaveat },
};

/** What has replaced or voided a filing, or null while it stands. It names nobody. */
export async function filingCaveat(
  db: EntityManager,
  filing: Filing,
  project: Project,
): Promise<string | null> {
  if (project.convocatoria.stage === 'anulada')
    return 'La convocatoria se anuló después, y este documento ya no tiene efecto.';
  if (project.status === 'retirado')
    return 'La solicitud se retiró después, y este documento ya no tiene efecto.';
  return (await FILINGS[filing.kind].caveat?.(db, filing, project)) ?? null;
}

async function deliveryCaveat(
  db: EntityManager,
  { id, kind, projectId, deliveryKey }: Filing,
): Promise<string | null> {
  return (await db.existsBy(Filing, { projectId, kind, deliveryKey, id: MoreThan(id) }))
    ? 'Se ha sustituido por una versión corregida.'
    : null;
}

async function justificationCaveat(
  db: EntityManager,
  { id, kind, projectId, subsanacionId }: Filing,
  { status }: Project,
): Promise<string | null> {
  const later = { projectId, kind, id: MoreThan(id) };
  if (await db.existsBy(Filing, { ...later, subsanacionId: IsNull() }))
    return 'Se ha sustituido por otra justificación, tras rectificarse la ayuda.';
  if (!['justificado', 'cerrado', 'incumplido'].includes(status))
    return 'La ayuda se rectificó después, y esta justificación ya no tiene efecto.';
  if (subsanacionId && (await db.existsBy(Subsanacion, { id: subsanacionId, status: 'rechazada' })))
    return 'Esta corrección se rechazó en todo o en parte: solo cuenta lo que se aceptó de ella.';
  const corrections = (await db.findBy(Filing, later)).flatMap((one) => one.subsanacionId ?? []);
  return (await db.existsBy(SubsanacionItem, { subsanacionId: Any(corrections), accepted: true }))
    ? 'Una subsanación posterior ha corregido parte de su contenido.'
    : null;
}
