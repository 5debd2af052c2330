import { type ReactElement, useState } from 'react';
import type { ConvocatoriaDto, ProgressDto } from '#api/generated/api.schemas';
import { ProjectsTable } from '#app/pages/proyectos/projects-table';
import { PhasedTabs, present, type Tabs } from '#components/url-tabs';
import { ConvocatoriaExecution } from '#features/ejecucion/convocatoria-execution';
import { ConvocatoriaHours } from '#features/ejecucion/convocatoria-hours';
import { ConvocatoriaLedger } from '#features/ejecucion/money/convocatoria-ledger';
import { ConvocatoriaEndorsements } from '#features/endorsements/endorsement-tables';
import { ConvocatoriaAssignment } from '#features/evaluations/assignment/convocatoria-assignment';
import { ConvocatoriaMerits } from '#features/merits/convocatoria-merits';
import { BankCards } from '#features/network/bank-cards';
import { ConvocatoriaAlegaciones } from '#features/resoluciones/alegaciones/convocatoria-alegaciones';
import { Publication } from '#features/resoluciones/lists/publication';
import { Ranking } from '#features/resoluciones/ranking/ranking';
import { ReviewQueue } from '#features/subsanaciones/review-queue';
import { SubsanacionCounts } from '#features/subsanaciones/subsanacion-counts';
import { SubsanacionesTable } from '#features/subsanaciones/subsanaciones-table';
import { hasResults, isResolved } from '#lib/convocatoria-stages';
import { paths } from '#lib/paths';
import { ConvocatoriaAwards } from './convocatoria-awards';
import { type GestionPhase, gestionPhases } from './gestion-phases';

/** A step of the procedure shows its work on a whole convocatoria by adding a tab to a phase here. */
function tabsOf(convocatoria: ConvocatoriaDto): Record<GestionPhase, Tabs> {
  const { id, status, projectTypes } = convocatoria;
  const resolved = isResolved(status);
  return {
    admision: [
      { key: 'admision', label: 'Solicitudes', children: <ProjectsTable convocatoriaId={id} /> },
      !resolved && {
        key: 'revision',
        label: 'Revisar uno a uno',
        children: <ReviewQueue convocatoriaId={id} />,
      },
      projectTypes.some(({ form }) => form.endorsements) && {
        key: 'vistos-buenos',
        label: 'Vistos buenos',
        children: <ConvocatoriaEndorsements convocatoriaId={id} />,
      },
      {
        key: 'subsanaciones',
        label: 'Subsanaciones',
        children: (
          <div className="stack snug">
            <SubsanacionCounts convocatoriaId={id} />
            <SubsanacionesTable convocatoriaId={id} />
          </div>
        ),
      },
    ],
    evaluacion: [
      !resolved && {
        key: 'evaluacion',
        label: 'Evaluadores',
        children: <ConvocatoriaAssignment convocatoriaId={id} />,
      },
      projectTypes.some(({ rubric }) => rubric?.merits) && {
        key: 'meritos',
        label: 'Méritos',
        children: <ConvocatoriaMerits convocatoriaId={id} />,
      },
    ],
    clasificacion: [
      {
        key: 'clasificacion',
        label: 'Clasificación',
        children: <Ranking convocatoria={convocatoria} />,
      },
    ],
    resolucion: [
      { key: 'listas', label: 'Listas', children: <Publication convocatoriaId={id} /> },
      (hasResults(status) || status === 'anulada') && {
        key: 'alegaciones',
        label: 'Alegaciones',
        children: <ConvocatoriaAlegaciones convocatoriaId={id} />,
      },
    ],
    ayudas: [
      resolved && {
        key: 'ayudas',
        label: 'Ayudas',
        children: <ConvocatoriaAwards convocatoriaId={id} />,
      },
    ],
    ejecucion: [
      resolved && {
        key: 'ejecucion',
        label: 'Seguimiento',
        children: <ConvocatoriaExecution convocatoriaId={id} />,
      },
      resolved &&
        convocatoria.followsPayments && {
          key: 'pagos',
          label: 'Pagos',
          children: <ConvocatoriaLedger convocatoria={convocatoria} />,
        },
    ],
    cierre: [
      resolved && {
        key: 'horas',
        label: 'Horas',
        children: <ConvocatoriaHours convocatoriaId={id} />,
      },
      resolved &&
        convocatoria.hasBank && {
          key: 'banco',
          label: 'Banco',
          children: <BankCards convocatoriaId={id} />,
        },
    ],
  };
}

interface Props {
  convocatoria: ConvocatoriaDto;
  progress: ProgressDto;
}

export function GestionTabs({ convocatoria, progress }: Props): ReactElement {
  const tabs = tabsOf(convocatoria);
  const taskPaths = progress.tasks.map(({ path }) => path);
  const { phases, current } = gestionPhases(convocatoria.status, progress.projects, (phase) =>
    present(tabs[phase]).some(({ key }) => taskPaths.includes(paths.gestion(convocatoria.id, key))),
  );
  // This keeps its first value, so that finishing a phase does not take its view away.
  const [opening] = useState(
    current ?? (convocatoria.status === 'archivada' ? 'resolucion' : 'admision'),
  );
  return (
    <PhasedTabs
      opening={present(tabs[opening])[0]?.key}
      phases={phases.map((phase) => ({ ...phase, tabs: tabs[phase.key] }))}
    />
  );
}
