import { committeesOf, memberIdsOf } from '#model/committee/committee.scope';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { statusAt } from '#model/convocatorias/convocatoria.lifecycle';
import { PATHS } from '#platform/paths';
import type { Step } from '#work/step';
import type { Owed } from '#work/work';
import { unlessOpenTo } from './access.js';

/** From a call's close until its provisional list, its committee has its table to study. */
const deciding = (convocatoria: Convocatoria, now: Date): boolean =>
  statusAt(convocatoria, now) === 'en_evaluacion';

const INVITATION =
  'Formas parte de su comisión de valoración, y ya puedes consultar los proyectos y sus puntuaciones.';

export const COMMITTEE_WORK = {
  study_table: {
    label: 'Comisión de valoración',
    action: 'Consultar',
    path: PATHS.committee,
    async tasksOf({ db, now }, actor) {
      const tasks: Owed[] = [];
      for (const convocatoria of await committeesOf(db, actor.userId).getMany())
        if (deciding(convocatoria, now) && !(await unlessOpenTo(db, actor, convocatoria)))
          tasks.push({
            subjectId: convocatoria.id,
            convocatoriaId: convocatoria.id,
            title: convocatoria.title,
            detail: INVITATION,
          });
      return tasks;
    },
    async reminders({ db, now }) {
      const published = await db.findBy(Convocatoria, { stage: 'publicada' });
      return published
        .filter((convocatoria) => deciding(convocatoria, now))
        .map((convocatoria) => ({
          key: `committee:${convocatoria.id}`,
          userIds: memberIdsOf(convocatoria),
          news: {
            title: `Comisión de valoración: ${convocatoria.title}`,
            body: INVITATION,
            path: PATHS.committee(convocatoria.id),
          },
        }));
    },
  },
} satisfies Step['work'];
