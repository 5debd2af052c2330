import { COMPETING_STATUSES } from '#model/proyectos/project.lifecycle';
import { ListEntry } from '#model/resoluciones/published-list.entity';
import { listIs, projectIs } from '#model/status-sql';
import { STAFF_ROLES } from '#platform/access/roles';
import { reportedConvocatorias } from '#reports/figures/report-scope';
import { aggregateOf, countProjects, projectsCounted } from '#work/figures';
import type { Figure } from '#work/step';

const AWARDED: Figure['value'] = (moment, actor) =>
  aggregateOf(
    projectsCounted(moment, actor).innerJoin('award', 'award', 'award.projectId = project.id'),
    'sum( award.amount )',
  );

const LISTED_AWARD = `CASE WHEN ${listIs('definitiva')} THEN ( entry.row ->> 'awarded')::bigint END`;

/** A visitante's figures come from the last list of each call, so nothing unpublished moves them. */
function overLists(aggregate: string): Pick<Figure, 'roles' | 'value'> {
  return {
    roles: ['visitante'],
    async value({ db }, actor) {
      const listIds = (await reportedConvocatorias(db, actor)).map(({ listId }) => listId);
      const entries = db
        .createQueryBuilder(ListEntry, 'entry')
        .innerJoin('published_list', 'list', 'list.id = entry.listId')
        .where('list.id = ANY(:listIds)', { listIds });
      return aggregateOf(entries, aggregate);
    },
  };
}

export const RESOLUCION_FIGURES: Figure[] = [
  {
    key: 'toResolve',
    label: 'Admitidos, por resolver',
    roles: STAFF_ROLES,
    value: countProjects(projectIs('admitido')),
  },
  { key: 'awarded', label: 'Concedido', unit: 'cents', roles: STAFF_ROLES, value: AWARDED },
  {
    key: 'toResolve',
    label: 'A la espera de resolución',
    roles: ['presentador'],
    value: countProjects(projectIs(...COMPETING_STATUSES)),
  },
  {
    key: 'awarded',
    label: 'Te han concedido',
    unit: 'cents',
    roles: ['presentador'],
    value: AWARDED,
  },
  { key: 'listed', label: 'Proyectos en las listas', ...overLists('count(*)') },
  {
    key: 'funded',
    label: 'Con ayuda concedida',
    ...overLists(
      `count(*) FILTER (WHERE ${listIs('definitiva')} AND entry.row ->> 'outcome' = 'concedido')`,
    ),
  },
  { key: 'awarded', label: 'Concedido', unit: 'cents', ...overLists(`sum( ${LISTED_AWARD} )`) },
];
