import type { ProjectDto, ProjectStatus } from '#api/generated/api.schemas';
import type { Phase, PhaseState } from '#components/phase-line';

const LABELS = {
  solicitud: 'Solicitud',
  admision: 'Admisión',
  evaluacion: 'Evaluación',
  resultado: 'Resultado',
  ejecucion: 'Ejecución',
  justificacion: 'Justificación',
};

export type ProjectPhase = keyof typeof LABELS;

const ORDER = Object.keys(LABELS) as ProjectPhase[];

type Placed = Pick<ProjectDto, 'status' | 'hasExecution' | 'lacksEndorsements'> & {
  convocatoria: Pick<ProjectDto['convocatoria'], 'status'>;
  openSubsanacion: Pick<NonNullable<ProjectDto['openSubsanacion']>, 'status'> | null;
};

/** The furthest phase that a project has reached, and what it waits for there. */
interface Place {
  phase: ProjectPhase;
  state: PhaseState;
  next?: string;
}

const waits = (phase: ProjectPhase, next: string): Place => ({ phase, state: 'open', next });
const stopped = (phase: ProjectPhase): Place => ({ phase, state: 'stopped' });

const FINAL_LIST = 'la resolución definitiva, cuando terminen las alegaciones.';

const PLACES: Record<ProjectStatus, (project: Placed) => Place> = {
  borrador: () => waits('solicitud', 'completar la solicitud y presentarla.'),
  retirado: () => stopped('solicitud'),
  presentado: ({ lacksEndorsements }) =>
    waits(
      'admision',
      lacksEndorsements ? 'reunir los vistos buenos.' : 'la coordinación revisa la solicitud.',
    ),
  // It can still be let back in by an alegación.
  excluido: ({ convocatoria }) => ({
    ...stopped('admision'),
    next: convocatoria.status === 'provisional' ? FINAL_LIST : undefined,
  }),
  desistido: () => stopped('admision'),
  admitido: ({ convocatoria }) =>
    convocatoria.status === 'provisional'
      ? waits('resultado', FINAL_LIST)
      : waits('evaluacion', 'se evalúa, y su resultado sale en la lista provisional.'),
  concedido: () => waits('resultado', 'aceptar la ayuda, o renunciar a ella.'),
  reserva: ({ convocatoria }) =>
    convocatoria.status === 'archivada'
      ? stopped('resultado')
      : waits('resultado', 'si queda una ayuda libre, se ofrece a la reserva por su orden.'),
  denegado: () => stopped('resultado'),
  renunciado: ({ hasExecution }) => stopped(hasExecution ? 'ejecucion' : 'resultado'),
  aceptado: () => waits('ejecucion', 'llevar a cabo el proyecto y justificarlo.'),
  justificado: () => waits('justificacion', 'se revisa la justificación.'),
  incumplido: () => stopped('justificacion'),
  cerrado: () => ({ phase: 'justificacion', state: 'done' }),
};

function placeOf(project: Placed): Place {
  const place = PLACES[project.status](project);
  if (project.convocatoria.status === 'anulada') return stopped(place.phase);
  if (!project.openSubsanacion) return place;
  const isAnswered = project.openSubsanacion.status !== 'pendiente';
  return { ...place, next: isAnswered ? 'se verifica la respuesta.' : 'responder a lo pedido.' };
}

export function nextForProject(project: Placed): string | undefined {
  return placeOf(project).next;
}

/** A project that has left the procedure keeps, of the later phases, only those with a view. */
export function projectPhases(
  project: Placed,
  hasView: (phase: ProjectPhase) => boolean,
): (Phase & { key: ProjectPhase })[] {
  const place = placeOf(project);
  const reached = ORDER.indexOf(place.phase);
  return ORDER.flatMap((key, index) => {
    if (index > reached && place.state === 'stopped' && !hasView(key)) return [];
    const state = index < reached ? 'done' : index > reached ? 'ahead' : place.state;
    return { key, label: LABELS[key], state };
  });
}
