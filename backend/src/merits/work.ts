import { UNRESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { awaitsValidation, meritsOf, projectsWithMerits } from '#model/merits/project-merits';
import { convocatoriaIs, projectIs } from '#model/status-sql';
import { isStaff } from '#platform/access/actor';
import { readMany } from '#platform/database/fast-reads';
import { groupedBy } from '#platform/grouped';
import { PATHS } from '#platform/paths';
import { counted } from '#platform/text/spanish';
import { STAFF } from '#work/on-projects';
import type { Step } from '#work/step';

export const MERIT_WORK = {
  validate_merits: {
    label: 'Méritos',
    action: 'Validar',
    path: (id) => PATHS.gestion(id, 'meritos'),
    // SQL cannot tell whether what a merit counts has changed since it was validated.
    async tasksOf({ db }, actor) {
      if (!isStaff(actor)) return [];
      const projects = await readMany(
        db,
        projectsWithMerits(db).andWhere(
          `${projectIs('admitido')} AND ${convocatoriaIs(...UNRESOLVED_STAGES)} AND ${STAFF(actor)}`,
          { actorId: actor.userId },
        ),
      );
      const merits = await meritsOf(db, projects);
      const waiting = projects.filter(({ id }) => awaitsValidation(merits.get(id)));
      return [...groupedBy(waiting, ({ convocatoriaId }) => convocatoriaId)].map(
        ([subjectId, some]) => ({
          subjectId,
          convocatoriaId: subjectId,
          title: some[0]?.convocatoria.title ?? '',
          detail: `${counted(some.length, 'proyecto', 'proyectos')} con méritos por validar.`,
        }),
      );
    },
  },
} satisfies Step['work'];
