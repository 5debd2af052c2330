import type { FindOptionsWhere } from 'typeorm';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { may } from '#platform/access/actor';
import { PATHS } from '#platform/paths';
import type { Step } from '#work/step';
import type { Moment } from '#work/work';

/** The newest first, as their list shows them. */
export function convocatoriasAt(
  { db }: Moment,
  where: FindOptionsWhere<Convocatoria>,
): Promise<Convocatoria[]> {
  return db.find(Convocatoria, { where, order: { closesAt: 'DESC', id: 'DESC' } });
}

export const CONVOCATORIA_WORK = {
  publish_call: {
    label: 'Convocatoria sin publicar',
    action: 'Preparar',
    path: PATHS.convocatoria,
    async tasksOf(moment, actor) {
      const drafts = may(actor, 'convocatorias.manage')
        ? await convocatoriasAt(moment, { stage: 'borrador' })
        : [];
      return drafts.map(({ id, title }) => ({
        subjectId: id,
        convocatoriaId: id,
        title,
        detail: 'El profesorado aún no la ve.',
      }));
    },
  },
} satisfies Step['work'];
