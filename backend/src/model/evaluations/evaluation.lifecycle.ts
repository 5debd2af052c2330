import {
  notOwn,
  PROJECT_STATUS_MESSAGES,
  type ProjectStatus,
} from '#model/proyectos/project.lifecycle';
import { conflict } from '#platform/http/api-error';
import { Lifecycle, type Party, type Refusal } from '#platform/lifecycle/lifecycle';

export const EVALUATION_STATUSES = [
  'asignada',
  'en_curso',
  'enviada',
  'abstenida',
  'anulada',
] as const;
export type EvaluationStatus = (typeof EVALUATION_STATUSES)[number];

export const UNSENT_EVALUATION_STATUSES: readonly EvaluationStatus[] = ['asignada', 'en_curso'];

/** An evaluation with one of these statuses takes up a seat. */
export const LIVE_EVALUATION_STATUSES: readonly EvaluationStatus[] = [
  ...UNSENT_EVALUATION_STATUSES,
  'enviada',
];

export interface EvaluationFacts {
  status: EvaluationStatus;
  parties: readonly Party[];
  isOwn: boolean;
  projectStatus: ProjectStatus;
  /** Its evaluator has confirmed having no conflict. */
  confirmed: boolean;
  /** It was sent, and another version of the project has come into force since. */
  outdated: boolean;
}

const isConfirmed = ({ confirmed }: EvaluationFacts): Refusal =>
  confirmed
    ? undefined
    : conflict('not_confirmed', 'Confirma antes que no tienes ningún conflicto de intereses.');

const isOutdated = ({ outdated }: EvaluationFacts): Refusal =>
  outdated
    ? undefined
    : conflict('invalid_state', 'El proyecto no ha cambiado desde que lo evaluaste.');

const projectIsAdmitted = ({ projectStatus }: EvaluationFacts): Refusal =>
  projectStatus === 'admitido'
    ? undefined
    : conflict('project_not_admitted', PROJECT_STATUS_MESSAGES[projectStatus]);

export type EvaluationEvent =
  | 'confirmar'
  | 'puntuar'
  | 'enviar'
  | 'ratificar'
  | 'revisar'
  | 'abstenerse'
  | 'reabrir'
  | 'anular'
  | 'decaer';

export const EVALUATION_LIFECYCLE = new Lifecycle<
  EvaluationStatus,
  EvaluationEvent,
  EvaluationFacts
>(
  {
    asignada: 'La evaluación aún no se ha empezado.',
    en_curso: 'La evaluación aún no se ha enviado.',
    enviada: 'La evaluación ya se ha enviado y no se puede cambiar.',
    abstenida: 'La persona evaluadora se ha abstenido.',
    anulada: 'La evaluación está anulada.',
  },
  {
    confirmar: { from: ['asignada'], to: ['asignada'], by: ['owner'], guards: [notOwn] },
    puntuar: {
      from: UNSENT_EVALUATION_STATUSES,
      to: ['en_curso'],
      by: ['owner'],
      guards: [notOwn, isConfirmed],
    },
    enviar: {
      from: UNSENT_EVALUATION_STATUSES,
      to: ['enviada'],
      by: ['owner'],
      guards: [notOwn, isConfirmed, projectIsAdmitted],
    },
    ratificar: {
      from: ['enviada'],
      to: ['enviada'],
      by: ['owner'],
      guards: [isOutdated, projectIsAdmitted],
    },
    revisar: {
      from: ['enviada'],
      to: ['en_curso'],
      by: ['owner'],
      guards: [isOutdated, projectIsAdmitted],
    },
    abstenerse: { from: UNSENT_EVALUATION_STATUSES, to: ['abstenida'], by: ['owner'] },
    decaer: { from: UNSENT_EVALUATION_STATUSES, to: ['anulada'], by: ['portal'] },
    reabrir: {
      from: ['enviada'],
      to: ['en_curso'],
      by: ['coordinador'],
      guards: [notOwn, projectIsAdmitted],
    },
    anular: {
      from: LIVE_EVALUATION_STATUSES,
      to: ['anulada'],
      by: ['coordinador'],
      guards: [notOwn],
    },
  },
);
