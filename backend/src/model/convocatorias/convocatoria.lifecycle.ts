import { convocatoriaIs } from '#model/status-sql';
import { conflict } from '#platform/http/api-error';
import { Lifecycle, type Party, type Refusal } from '#platform/lifecycle/lifecycle';
import { counted } from '#platform/text/spanish';
import type { Convocatoria, ConvocatoriaStage } from './convocatoria.entity.js';

export const CONVOCATORIA_STATUSES = [
  'borrador',
  'programada',
  'en_curso',
  'en_evaluacion',
  'provisional',
  'resuelta',
  'archivada',
  'anulada',
] as const;
export type ConvocatoriaStatus = (typeof CONVOCATORIA_STATUSES)[number];

/** The status follows from the clock, so no job has to run for a call to open or close. */
export function statusAt(
  {
    stage,
    opensAt,
    closesAt,
    plannedCloseOn,
  }: Pick<Convocatoria, 'stage' | 'opensAt' | 'closesAt' | 'plannedCloseOn'>,
  now: Date,
): ConvocatoriaStatus {
  if (stage !== 'publicada') return stage;
  // Closing by hand is a decision, which a clock that steps back must not undo.
  if (plannedCloseOn) return 'en_evaluacion';
  if (opensAt && now < opensAt) return 'programada';
  return closesAt && now > closesAt ? 'en_evaluacion' : 'en_curso';
}

/** For a late applicant, a closed call is still open until their own time. */
export function statusFor(
  convocatoria: Convocatoria,
  now: Date,
  lateUntil: Date | null | undefined,
): ConvocatoriaStatus {
  const status = statusAt(convocatoria, now);
  return status === 'en_evaluacion' && lateUntil && now <= lateUntil ? 'en_curso' : status;
}

/** The call is under blind review, which ends when the resolución says whose each project is. */
export const IS_BLIND = `(convocatoria.blind_review AND NOT ${convocatoriaIs('resuelta', 'archivada')})`;

/** The same, for a query that has only the call's id. */
export function isBlindConvocatoriaSql(convocatoriaId: string): string {
  return `SELECT ${IS_BLIND} FROM convocatoria WHERE convocatoria.id = ${convocatoriaId} `;
}

export function stageOf(status: ConvocatoriaStatus): ConvocatoriaStage {
  const byTheClock = status === 'programada' || status === 'en_curso' || status === 'en_evaluacion';
  return byTheClock ? 'publicada' : status;
}

const STATUS_MESSAGES: Record<ConvocatoriaStatus, string> = {
  borrador: 'La convocatoria aún no está publicada.',
  programada: 'La convocatoria está publicada, pero su plazo aún no se ha abierto.',
  en_curso: 'La convocatoria ya está publicada y tiene el plazo abierto.',
  en_evaluacion: 'El plazo de presentación de la convocatoria ha terminado.',
  provisional: 'La convocatoria ya tiene lista provisional.',
  resuelta: 'La convocatoria ya está resuelta.',
  archivada: 'La convocatoria está archivada.',
  anulada: 'La convocatoria está anulada.',
};

export function unlessOpen(status: ConvocatoriaStatus): Refusal {
  return status === 'en_curso' ? undefined : conflict('call_not_open', STATUS_MESSAGES[status]);
}

export function unlessTakingLate(status: ConvocatoriaStatus): Refusal {
  return status === 'en_curso' || status === 'en_evaluacion'
    ? undefined
    : conflict('invalid_state', STATUS_MESSAGES[status]);
}

export function whenAnnulled(status: ConvocatoriaStatus): Refusal {
  return status === 'anulada' ? conflict('call_annulled', STATUS_MESSAGES[status]) : undefined;
}

/** Once results are out, the rules that produced them stay as they are. */
export function unlessEditable({ stage }: Convocatoria): Refusal {
  if (stage === 'borrador' || stage === 'publicada') return undefined;
  return conflict('invalid_state', STATUS_MESSAGES[stage]);
}

export function unlessUnresolved({ stage }: Pick<Convocatoria, 'stage'>): Refusal {
  if (stage === 'borrador' || stage === 'publicada' || stage === 'provisional') return undefined;
  return conflict('invalid_state', STATUS_MESSAGES[stage]);
}

/** An annulled call cannot be archived, and holds people's data just the same. */
export function unlessAnonymisable({ stage, anonymisedAt }: Convocatoria): Refusal {
  if (anonymisedAt) return conflict('invalid_state', 'La convocatoria ya está anonimizada.');
  return stage === 'archivada' || stage === 'anulada'
    ? undefined
    : conflict('invalid_state', 'Solo se puede anonimizar una convocatoria archivada o anulada.');
}

/** From its close until it is archived, a call can publish lists and move its credit. */
export function unlessDeciding(convocatoria: Convocatoria, now: Date): Refusal {
  const status = statusAt(convocatoria, now);
  if (status === 'en_evaluacion' || status === 'provisional' || status === 'resuelta')
    return undefined;
  return status === 'en_curso' || status === 'programada'
    ? conflict('call_open', 'El plazo de presentación aún no ha terminado.')
    : conflict('invalid_state', STATUS_MESSAGES[status]);
}

export interface ConvocatoriaFacts {
  status: ConvocatoriaStatus;
  parties: readonly Party[];
  /** What the checklist to publish still lacks. */
  missing: readonly string[];
  /** How many of its projects still have a step to take. */
  unfinished?: number;
  /** How many have money to pay or to refund, or certificates to confirm. */
  unsettled?: number;
  /** Its awards have changed since its last list. */
  listOutdated?: boolean;
}

const isUsable = ({ missing }: ConvocatoriaFacts): Refusal =>
  missing.length === 0
    ? undefined
    : conflict('call_incomplete', `Antes de publicar: ${missing.join(' ')}`);

const isFinished = ({ unfinished }: ConvocatoriaFacts): Refusal =>
  unfinished
    ? conflict(
        'projects_unfinished',
        `Aún tiene ${counted(unfinished, 'proyecto', 'proyectos')} en reserva o con la ayuda sin cerrar.`,
      )
    : undefined;

const isSettled = ({ unsettled }: ConvocatoriaFacts): Refusal =>
  unsettled
    ? conflict(
        'projects_unsettled',
        `Aún tiene ${counted(unsettled, 'proyecto', 'proyectos')} con pagos, reintegros o certificados pendientes.`,
      )
    : undefined;

const isPublishedAsItEnded = ({ listOutdated }: ConvocatoriaFacts): Refusal =>
  listOutdated
    ? conflict(
        'list_outdated',
        'Las ayudas han cambiado desde la última lista: publica antes una actualizada.',
      )
    : undefined;

export type ConvocatoriaEvent =
  'publicar' | 'cerrar' | 'ampliar' | 'publicar_provisional' | 'resolver' | 'archivar' | 'anular';

export const CONVOCATORIA_LIFECYCLE = new Lifecycle<
  ConvocatoriaStatus,
  ConvocatoriaEvent,
  ConvocatoriaFacts
>(STATUS_MESSAGES, {
  publicar: {
    from: ['borrador'],
    to: ['programada', 'en_curso'],
    by: ['administrador'],
    guards: [isUsable],
  },
  cerrar: { from: ['en_curso'], to: ['en_evaluacion'], by: ['administrador'] },
  ampliar: {
    from: ['programada', 'en_curso', 'en_evaluacion'],
    to: ['en_curso', 'programada'],
    by: ['administrador'],
  },
  publicar_provisional: {
    from: ['en_evaluacion', 'provisional'],
    to: ['provisional'],
    by: ['coordinador'],
  },
  resolver: { from: ['provisional'], to: ['resuelta'], by: ['coordinador'] },
  archivar: {
    from: ['resuelta'],
    to: ['archivada'],
    by: ['administrador'],
    guards: [isFinished, isSettled, isPublishedAsItEnded],
  },
  anular: {
    from: ['programada', 'en_curso', 'en_evaluacion', 'provisional'],
    to: ['anulada'],
    by: ['administrador'],
  },
});
