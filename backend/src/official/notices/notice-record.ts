import { EntityManager, type FindOptionsWhere } from 'typeorm';
import { DAYS_TO_OPEN } from '#deadlines/notified-term';
import { factsOf } from '#files/verified-document.dto';
import { FormalNotice } from '#model/official/formal-notice.entity';
import { Project } from '#model/proyectos/project.entity';
import { isAuthor } from '#model/proyectos/project.scope';
import { readSettings } from '#model/settings/settings';
import { type Actor, isStaff } from '#platform/access/actor';
import { type Day, dayOf, spelledDay, spelledOut } from '#platform/clock/days';
import { notFound } from '#platform/http/api-error';
import { digestOf } from '#platform/keys/digest';
import type { DocumentLookup } from '#work/step';

// What the record of a formal notice shows. Screens, the proof and its check all read it from here.

/** A project's evaluators, and the corrector of its report, know nothing of its notices. */
export function requireSeesNotices(actor: Actor, project: Project): void {
  if (!isStaff(actor) && !isAuthor(actor, project))
    throw notFound('ninguna notificación de ese proyecto');
}

/** With their addressees and those people's names, oldest first. */
export function noticesWhere(
  db: EntityManager,
  where: FindOptionsWhere<FormalNotice>,
): Promise<FormalNotice[]> {
  return db.find(FormalNotice, {
    where,
    relations: { addressees: { user: true } },
    order: { id: 'ASC', addressees: { userId: 'ASC' } },
  });
}

function firstOpening({ addressees }: FormalNotice): Date | null {
  const instants = addressees.flatMap(({ openedAt }) => openedAt ?? []);
  return instants.length > 0 ? new Date(Math.min(...instants.map(Number))) : null;
}

/** Its term starts when it is opened, so its authors cannot read it without opening it. */
export function awaitsFirstOpening(notice: FormalNotice, today: Day): boolean {
  return notice.termKey !== null && today < (notice.deemedOn ?? '') && !firstOpening(notice);
}

/** From when its terms count, and why. */
export function effectInWords(notice: FormalNotice, now: Date, zone: string): string {
  const { voidedAt, deemedOn } = notice;
  if (!voidedAt) return startInWords(notice, now, zone);
  const [day, opened] = [dayOf(voidedAt, zone), firstOpening(notice)];
  const voided = `Quedó sin efecto el ${spelledDay(day)}`;
  const hadStarted = !deemedOn || day > deemedOn || (opened !== null && opened <= voidedAt);
  return hadStarted
    ? `${startInWords(notice, now, zone)} ${voided}.`
    : `${voided}, antes de que empezara su plazo.`;
}

function startInWords(notice: FormalNotice, now: Date, zone: string): string {
  const { isOfList, deemedOn, availableAt } = notice;
  const dayAfter = (day: Day): string => `desde el día siguiente al ${spelledDay(day)}`;
  if (isOfList)
    return `Sus plazos cuentan ${dayAfter(dayOf(availableAt, zone))}, en que se publicó la lista (artículo 45.1.b de la Ley 39/2015).`;
  if (!deemedOn)
    return `Sus plazos cuentan ${dayAfter(dayOf(availableAt, zone))}, en que se emitió.`;
  const opened = firstOpening(notice);
  if (opened && dayOf(opened, zone) <= deemedOn)
    return `Sus plazos cuentan ${dayAfter(dayOf(opened, zone))}, en que se abrió por primera vez.`;
  return dayOf(now, zone) > deemedOn
    ? `Nadie la abrió en ${DAYS_TO_OPEN} días naturales: se entiende rechazada, y sus plazos cuentan ${dayAfter(deemedOn)} (artículo 43.2 de la Ley 39/2015).`
    : `Nadie la ha abierto aún. Sus plazos contarán desde que se abra y, como muy tarde, ${dayAfter(deemedOn)}.`;
}

export function noticeDigest({ projectId, title, body, availableAt }: FormalNotice): string {
  return digestOf([projectId, title, body, availableAt]);
}

export const PROOF_TITLE = 'Justificante de notificación';

export const findNotice: DocumentLookup = async (db, verificationCode) => {
  const [notice] = await noticesWhere(db, { verificationCode });
  if (!notice) return null;
  const { registryNumber, convocatoria } = await db.findOneOrFail(Project, {
    where: { id: notice.projectId },
    relations: { convocatoria: true },
  });
  const opened = firstOpening(notice);
  return {
    title: PROOF_TITLE,
    convocatoria: convocatoria.title,
    convocatoriaId: convocatoria.id,
    facts: factsOf({
      'Número de registro': registryNumber,
      'Primera apertura': opened
        ? spelledOut(opened, (await readSettings(db)).zone)
        : 'Nadie la ha abierto',
    }),
    caveat: null,
    issuedAt: notice.availableAt,
    digest: noticeDigest(notice),
  };
};
