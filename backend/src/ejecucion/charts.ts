import { EntityManager } from 'typeorm';
import { Project } from '#model/proyectos/project.entity';
import { withProjectNames } from '#model/proyectos/project.scope';
import { manyInBatches } from '#platform/database/batches';
import { groupedBy } from '#platform/grouped';
import type { StepChart } from '#work/step';
import { indicatorTotals } from './deliveries/indicators.js';
import { FIGURE_LABELS } from './money/ledger-columns.js';
import { linesOf } from './money/ledger-views.service.js';
import { totalFigures } from './money/ledger.js';
import { ledgersOf } from './money/ledgers.js';

async function moneyByCenter(
  db: EntityManager,
  projectIds: readonly number[],
): ReturnType<StepChart['rows']> {
  const projects = withProjectNames(db.createQueryBuilder(Project, 'project')).where(
    'project.id = ANY(:projectIds) AND project.id IN (SELECT project_id FROM ledger_standing)',
    { projectIds },
  );
  const lines = await linesOf(db, await ledgersOf(db, await manyInBatches(projects)));
  return [...groupedBy(lines, ({ center, centerCode }) => `${center} (${centerCode})`)]
    .map(([label, own]) => ({ label, values: { ...totalFigures(own) } }))
    .sort((a, b) => b.values.awarded - a.values.awarded || a.label.localeCompare(b.label, 'es'));
}

export const EJECUCION_CHARTS: StepChart[] = [
  {
    key: 'payments',
    title: '¿Cómo van los pagos? Por centro',
    method:
      'La parte de cada centro, también como socio, en las convocatorias que llevan sus pagos en el portal. La tabla añade lo justificado y lo pendiente.',
    subject: 'Centro',
    measures: Object.entries(FIGURE_LABELS).map(([key, label]) => ({ key, label, unit: 'cents' })),
    drawn: ['awarded', 'paid'],
    rows: moneyByCenter,
  },
  {
    key: 'indicators',
    title: '¿Qué han conseguido los proyectos?',
    method:
      'La suma de los indicadores de las entregas y justificaciones aprobadas. Si un proyecto da el mismo en varias, cuenta el de la última.',
    subject: 'Indicador',
    measures: [
      { key: 'total', label: 'Total', unit: 'count' },
      { key: 'projects', label: 'Proyectos', unit: 'count' },
    ],
    drawn: [],
    rows: indicatorTotals,
  },
];
