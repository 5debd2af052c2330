import type { ConvocatoriaStatus, PhaseCountsDto } from '#api/generated/api.schemas';
import type { Phase, PhaseState } from '#components/phase-line';

export type GestionPhase = keyof PhaseCountsDto;

const LABELS: Record<GestionPhase, string> = {
  admision: 'Admisión',
  evaluacion: 'Evaluación',
  clasificacion: 'Clasificación',
  resolucion: 'Resolución',
  ayudas: 'Ayudas',
  ejecucion: 'Ejecución',
  cierre: 'Cierre',
};

const ORDER = Object.keys(LABELS) as GestionPhase[];

/** The phases that a call can be in. It is in the first with anything waiting, or else in the last. */
const POSSIBLE: Record<ConvocatoriaStatus, GestionPhase[]> = {
  borrador: [],
  programada: ['admision'],
  en_curso: ['admision'],
  en_evaluacion: ['admision', 'evaluacion', 'clasificacion'],
  provisional: ['resolucion'],
  resuelta: ['ayudas', 'ejecucion', 'cierre'],
  archivada: [],
  anulada: [],
};

export interface GestionLine {
  phases: (Phase & { key: GestionPhase })[];
  current: GestionPhase | undefined;
}

/** A phase with projects or a task is under way, even if the call as a whole is before or past it. */
export function gestionPhases(
  status: ConvocatoriaStatus,
  projects: PhaseCountsDto,
  hasTask: (phase: GestionPhase) => boolean,
): GestionLine {
  const waits = (phase: GestionPhase): boolean =>
    hasTask(phase) || (phase !== 'cierre' && projects[phase] > 0);
  const current = POSSIBLE[status].find(waits) ?? POSSIBLE[status].at(-1);
  const stateOf = (phase: GestionPhase): PhaseState => {
    if (!current) return status === 'archivada' ? 'done' : 'ahead';
    if (phase === current || waits(phase)) return 'open';
    return ORDER.indexOf(phase) < ORDER.indexOf(current) ? 'done' : 'ahead';
  };
  return {
    current,
    phases: ORDER.map((key) => ({
      key,
      label: LABELS[key],
      state: stateOf(key),
      projects: projects[key],
    })),
  };
}
