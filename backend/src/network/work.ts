import { IS_BANKABLE } from '#model/network/card.scope';
import { cardIs } from '#model/status-sql';
import { PATHS } from '#platform/paths';
import { onProjects, projectsWhere, STAFF } from '#work/on-projects';
import type { Step } from '#work/step';

export const NETWORK_WORK = {
  approve_card: onProjects({
    label: 'Ficha para el banco de proyectos',
    action: 'Revisar',
    path: (id) => PATHS.project(id, 'ficha'),
    owed: ({ db }) =>
      projectsWhere(
        db,
        IS_BANKABLE,
        `project.id IN (SELECT project_id FROM project_card card WHERE ${cardIs('pendiente')})`,
      ),
    owedBy: STAFF,
    heading: { title: 'Fichas por revisar' },
  }),
} satisfies Step['work'];
