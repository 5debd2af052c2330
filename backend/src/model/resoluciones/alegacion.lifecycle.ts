import { type ConvocatoriaStatus, whenAnnulled } from '#model/convocatorias/convocatoria.lifecycle';
import {
  notOwn,
  PROJECT_STATUS_MESSAGES,
  type ProjectStatus,
} from '#model/proyectos/project.lifecycle';
import { alegacionIs, convocatoriaIs } from '#model/status-sql';
import { conflict } from '#platform/http/api-error';
import { Lifecycle, type Party, type Refusal } from '#platform/lifecycle/lifecycle';

export const ALEGACION_STATUSES = [
  'abierta',
  'renunciada',
  'presentada',
  'estimada',
  'desestimada',
  'no_presentada',
] as const;
export type AlegacionStatus = (typeof ALEGACION_STATUSES)[number];

export interface AlegacionFacts {
  status: AlegacionStatus;
  parties: readonly Party[];
  isOwn: boolean;
  convocatoriaStatus: ConvocatoriaStatus;
  projectStatus: ProjectStatus;
  overdue: boolean;
}

const convocatoriaStands = ({ convocatoriaStatus }: AlegacionFacts): Refusal =>
  whenAnnulled(convocatoriaStatus);

const notWithdrawn = ({ projectStatus }: AlegacionFacts): Refusal =>
  projectStatus === 'retirado'
    ? conflict('invalid_state', PROJECT_STATUS_MESSAGES.retirado)
    : undefined;

const inTime = ({ overdue }: AlegacionFacts): Refusal =>
  overdue ? conflict('term_ended', 'El plazo de alegaciones ha terminado.') : undefined;

const byOwner = {
  from: ['abierta'],
  by: ['owner'],
  guards: [convocatoriaStands, notWithdrawn, inTime],
} as const;

export type AlegacionEvent = 'presentar' | 'renunciar' | 'responder' | 'decaer';

export const ALEGACION_LIFECYCLE = new Lifecycle<AlegacionStatus, AlegacionEvent, AlegacionFacts>(
  {
    abierta: 'La alegación aún no se ha presentado.',
    renunciada: 'Ya se ha renunciado a presentar alegaciones.',
    presentada: 'La alegación ya está presentada.',
    estimada: 'La alegación ya tiene respuesta.',
    desestimada: 'La alegación ya tiene respuesta.',
    no_presentada: 'El plazo de alegaciones ha terminado.',
  },
  {
    presentar: { ...byOwner, to: ['presentada'] },
    renunciar: { ...byOwner, to: ['renunciada'] },
    responder: {
      from: ['presentada'],
      to: ['estimada', 'desestimada'],
      by: ['coordinador'],
      guards: [notOwn, convocatoriaStands],
    },
    decaer: { from: ['abierta'], to: ['no_presentada'], by: ['portal'] },
  },
);

/** In SQL: the project has an alegación that staff have yet to answer. */
export const AWAITS_ANSWER = `${convocatoriaIs('provisional')}
  AND EXISTS (SELECT FROM alegacion WHERE project_id = project.id AND ${alegacionIs('presentada')})`;
