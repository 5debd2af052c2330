import type { MeritStatus } from '#model/merits/project-merits';
import type { ExportColumn } from '#platform/tables/column-choice';
import { OF_PROJECT } from '#proyectos/list/reference-columns';
import { ProjectMeritsDto, ReviewedMeritDto } from './merits.dto.js';

export type MeritRow = Pick<ProjectMeritsDto, 'project' | 'center'> & { merit: ReviewedMeritDto };

const STATUS_WORDS: Record<MeritStatus, string> = {
  pendiente: 'Sin validar',
  cambiado: 'Ha cambiado',
  reabierto: 'Por revisar',
  validado: 'Validado',
};

/** A row for each merit of each project. */
export function meritRows(projects: readonly ProjectMeritsDto[]): MeritRow[] {
  return projects.flatMap(({ project, center, items }) =>
    items.map((merit) => ({ project, center, merit })),
  );
}

export const meritColumns = (): ExportColumn<MeritRow>[] => [
  ...OF_PROJECT,
  { key: 'center', header: 'Centro', width: 35, value: (row) => row.center },
  { key: 'merit', header: 'Mérito', width: 35, value: ({ merit }) => merit.title },
  { key: 'basis', header: 'Qué cuenta', width: 60, value: ({ merit }) => merit.basis },
  { key: 'computed', header: 'Calculado', type: 'number', value: ({ merit }) => merit.computed },
  { key: 'points', header: 'Puntos', type: 'number', value: ({ merit }) => merit.points },
  { key: 'status', header: 'Estado', width: 14, value: ({ merit }) => STATUS_WORDS[merit.status] },
  {
    key: 'reason',
    header: 'Motivo de la corrección',
    width: 60,
    value: ({ merit }) => merit.reason,
  },
];
