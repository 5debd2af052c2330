import { MoreThanOrEqual, type EntityManager } from 'typeorm';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { PROJECT_TERM_KINDS } from '#model/deadlines/project-term.entity';
import { owedTerms } from '#model/deadlines/project-term.scope';
import { Subsanacion } from '#model/subsanaciones/subsanacion.entity';
import { dayOf, endOfDay, startOfDay } from '#platform/clock/days';
import { conflict } from '#platform/http/api-error';
import type { ZoneChanged } from '#settings/zone-changed.event';

/** People have been told when running terms end, so those forbid a new zone. Drafts keep their days. */
export async function followZone(tx: EntityManager, { from, to, at }: ZoneChanged): Promise<void> {
  const running =
    (await tx.existsBy(Convocatoria, { stage: 'publicada', closesAt: MoreThanOrEqual(at) })) ||
    (await tx.existsBy(Subsanacion, { status: 'pendiente', deadline: MoreThanOrEqual(at) })) ||
    (await owedTerms(tx, PROJECT_TERM_KINDS).andWhere('term.deadline >= :at', { at }).getExists());
  if (running)
    throw conflict(
      'terms_running',
      'La zona horaria no se puede cambiar mientras haya plazos en curso.',
    );
  for (const { id, opensAt, closesAt } of await tx.findBy(Convocatoria, { stage: 'borrador' })) {
    await tx.update(
      Convocatoria,
      { id, stage: 'borrador' },
      {
        opensAt: opensAt && startOfDay(dayOf(opensAt, from), to),
        closesAt: closesAt && endOfDay(dayOf(closesAt, from), to),
      },
    );
  }
}
