import {
  EXECUTING_STATUSES,
  notOwn,
  PROJECT_STATUS_MESSAGES,
  type ProjectStatus,
} from '#model/proyectos/project.lifecycle';
import { conflict } from '#platform/http/api-error';
import { Lifecycle, type Party, type Refusal } from '#platform/lifecycle/lifecycle';

export const DELIVERY_STATUSES = [
  'pendiente',
  'presentada',
  'devuelta',
  'aprobada',
  'dispensada',
] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

/** With one of these it is the authors' turn, and the delivery's term runs. */
export const OWED_DELIVERY_STATUSES: readonly DeliveryStatus[] = ['pendiente', 'devuelta'];
export const OPEN_DELIVERY_STATUSES: readonly DeliveryStatus[] = [
  ...OWED_DELIVERY_STATUSES,
  'presentada',
];

export interface DeliveryFacts {
  status: DeliveryStatus;
  parties: readonly Party[];
  isOwn: boolean;
  projectStatus: ProjectStatus;
  overdue: boolean;
}

export const unlessExecuting = (status: ProjectStatus): Refusal =>
  EXECUTING_STATUSES.includes(status)
    ? undefined
    : conflict('invalid_state', PROJECT_STATUS_MESSAGES[status]);

const executing = ({ projectStatus }: DeliveryFacts): Refusal => unlessExecuting(projectStatus);

/** A correction that goes unanswered leaves the delivery to be reviewed as it was sent. */
const notBeingCorrected = ({ status, overdue }: DeliveryFacts): Refusal =>
  status === 'devuelta' && !overdue
    ? conflict('term_running', 'El plazo para corregirla no ha terminado.')
    : undefined;

export type DeliveryEvent = 'presentar' | 'devolver' | 'aprobar' | 'dispensar';

export const DELIVERY_LIFECYCLE = new Lifecycle<DeliveryStatus, DeliveryEvent, DeliveryFacts>(
  {
    pendiente: 'La entrega aún no se ha presentado.',
    presentada: 'La entrega ya está presentada, y espera su revisión.',
    devuelta: 'La entrega está pendiente de corregir.',
    aprobada: 'La entrega ya está aprobada.',
    dispensada: 'La coordinación ha dispensado de esta entrega.',
  },
  {
    presentar: {
      from: OWED_DELIVERY_STATUSES,
      to: ['presentada'],
      by: ['owner'],
      guards: [executing],
    },
    devolver: {
      from: ['presentada'],
      to: ['devuelta'],
      by: ['reviewer', 'coordinador'],
      guards: [notOwn, executing],
    },
    aprobar: {
      from: ['presentada', 'devuelta'],
      to: ['aprobada'],
      by: ['reviewer', 'coordinador'],
      guards: [notOwn, executing, notBeingCorrected],
    },
    dispensar: {
      from: OWED_DELIVERY_STATUSES,
      to: ['dispensada'],
      by: ['coordinador'],
      guards: [notOwn, executing],
    },
  },
);
