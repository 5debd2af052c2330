import type { ReactElement } from 'react';
import type { Role } from '#api/generated/api.schemas';
import { useListConvocatorias } from '#api/generated/convocatorias';
import { useGetStats } from '#api/generated/reports';
import { type FigureCard, FigureCards } from '#components/figure-cards';
import { Loaded } from '#components/loaded';
import { formatMeasure } from '#lib/measures';
import { FRESH } from '#lib/query-client';
import { ALL_ROLES } from '#lib/roles';
import { useSession } from '#lib/session';
import './dashboard.css';

/** The figures in `before` are drawn first, in the same rows. */
export function StatCards({ before = [] }: { before?: FigureCard[] }): ReactElement {
  const { role } = useSession();
  const query = useGetStats(FRESH);
  const { data: convocatorias } = useListConvocatorias(FRESH);
  return (
    <Loaded query={query}>
      {(stats) => {
        const cards: [label: string, value: number | undefined, roles: Role[], detail?: string][] =
          [
            [
              'Convocatorias activas',
              convocatorias?.filter(({ status }) => status === 'en_curso').length,
              ALL_ROLES,
            ],
            ['Documentos', stats.documents, ALL_ROLES, 'Adjuntos de los proyectos'],
            ['Usuarios', stats.totalUsers, ['administrador']],
            ['Evaluaciones', stats.totalEvaluations, ['coordinador', 'evaluador']],
            ['Proyectos presentados', stats.submittedProjects, ['coordinador']],
          ];
        return (
          <FigureCards
            cards={[
              ...before,
              ...cards
                .filter(([, , roles]) => role && roles.includes(role))
                .map(([label, value, , detail]) => ({
                  label,
                  detail,
                  value: formatMeasure(value, 'count'),
                })),
            ]}
          />
        );
      }}
    </Loaded>
  );
}
