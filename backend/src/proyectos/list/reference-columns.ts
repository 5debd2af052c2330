import type { ExportColumn } from '#platform/tables/column-choice';
import type { ProjectRefDto } from '#proyectos/project.dto';

/** The first columns of any export whose rows are each about a project. */
export const OF_PROJECT: ExportColumn<{ project: ProjectRefDto }>[] = [
  {
    key: 'registryNumber',
    header: 'Registro',
    type: 'number',
    value: ({ project }) => project.registryNumber,
  },
  { key: 'project', header: 'Proyecto', width: 50, value: ({ project }) => project.title },
];
