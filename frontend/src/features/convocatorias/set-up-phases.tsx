import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import type { ConvocatoriaDto, SetUpPhase } from '#api/generated/api.schemas';
import { useGetConvocatoria } from '#api/generated/convocatorias';
import { type Phase, PhaseLine } from '#components/phase-line';
import { paths } from '#lib/paths';
import { ADMINS } from '#lib/roles';
import { useActsAs } from '#lib/session';

const OPTIONAL = { state: 'ahead', note: 'Opcional' } as const;

function phasesOf({ id, status, checklist }: ConvocatoriaDto): (Phase & { to: string })[] {
  const lacking = checklist.filter(({ done }) => !done).map(({ phase }) => phase);
  const checked = (phase: SetUpPhase): Omit<Phase, 'label'> =>
    lacking.includes(phase)
      ? { state: phase === lacking[0] ? 'open' : 'ahead', note: 'Pendiente' }
      : { state: 'done' };
  const publication: Omit<Phase, 'label'> =
    status === 'borrador' ? { state: lacking.length > 0 ? 'ahead' : 'open' } : { state: 'done' };
  return [
    { label: 'Datos y bases', to: paths.convocatoria(id), ...checked('datos') },
    { label: 'Modalidades', to: paths.projectTypes(id), ...checked('modalidades') },
    { label: 'Rúbricas', to: paths.rubrics(id), ...checked('rubricas') },
    { label: 'Documentos oficiales', to: paths.documents(id), ...OPTIONAL },
    { label: 'Plan de ejecución', to: paths.plan(id), ...OPTIONAL },
    { label: 'Publicación', to: paths.convocatoria(id), ...publication },
  ];
}

/** Joins the pages on which an administrador sets a call up. Other roles reach only some of them. */
export function SetUpPhases({ convocatoriaId }: { convocatoriaId: number }): ReactElement | null {
  const enabled = useActsAs(ADMINS);
  const { data } = useGetConvocatoria(convocatoriaId, { query: { enabled } });
  const { pathname } = useLocation();
  if (!enabled || !data) return null;
  const phases = phasesOf(data);
  const shown = phases.find(({ to }) => to === pathname);
  return <PhaseLine phases={phases.map((phase) => ({ ...phase, isShown: phase === shown }))} />;
}
