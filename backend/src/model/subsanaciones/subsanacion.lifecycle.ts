import { notOwn } from '#model/proyectos/project.lifecycle';
import { subsanacionIs } from '#model/status-sql';
import { conflict, forbidden } from '#platform/http/api-error';
import { Lifecycle, type Party, type Refusal } from '#platform/lifecycle/lifecycle';

export const SUBSANACION_STATUSES = [
  'pendiente',
  'respondida',
  'verificada',
  'rechazada',
  'vencida',
  'cancelada',
] as const;
export type SubsanacionStatus = (typeof SUBSANACION_STATUSES)[number];

const OPEN_SUBSANACION_STATUSES: readonly SubsanacionStatus[] = ['pendiente', 'respondida'];

export const IS_OPEN_SUBSANACION = subsanacionIs(...OPEN_SUBSANACION_STATUSES);

/** Whether the project whose id is `projectId` has an open subsanación, in SQL. */
export function inSubsanacionSql(projectId = 'project.id'): string {
  return `EXISTS (SELECT FROM subsanacion WHERE subsanacion.project_id = ${projectId} AND ${IS_OPEN_SUBSANACION})`;
}

export interface SubsanacionFacts {
  status: SubsanacionStatus;
  parties: readonly Party[];
  isOwn: boolean;
  isStaff: boolean;
  overdue: boolean;
  answeredLate: boolean;
}

const lateNeedsStaff = ({ answeredLate, isStaff }: SubsanacionFacts): Refusal =>
  answeredLate && !isStaff
    ? forbidden('late_answer', 'La respuesta llegó fuera de plazo: la revisa la coordinación.')
    : undefined;

const isOverdue = ({ overdue }: SubsanacionFacts): Refusal =>
  overdue ? undefined : conflict('term_running', 'El plazo de la subsanación no ha terminado.');

export type SubsanacionEvent =
  'responder' | 'verificar' | 'cancelar' | 'declarar_vencida' | 'decaer';

export const SUBSANACION_LIFECYCLE = new Lifecycle<
  SubsanacionStatus,
  SubsanacionEvent,
  SubsanacionFacts
>(
  {
    pendiente: 'La subsanación aún no tiene respuesta.',
    respondida: 'La subsanación ya se ha respondido.',
    verificada: 'La subsanación ya está verificada.',
    rechazada: 'La subsanación ya se ha revisado.',
    vencida: 'La subsanación se ha declarado vencida.',
    cancelada: 'La subsanación se ha cancelado.',
  },
  {
    responder: { from: ['pendiente'], to: ['respondida'], by: ['owner', 'coauthor'] },
    verificar: {
      from: ['respondida'],
      to: ['verificada', 'rechazada'],
      by: ['coordinador', 'evaluador', 'reviewer'],
      guards: [notOwn, lateNeedsStaff],
    },
    cancelar: { from: ['pendiente'], to: ['cancelada'], by: ['coordinador'], guards: [notOwn] },
    decaer: { from: OPEN_SUBSANACION_STATUSES, to: ['cancelada'], by: ['portal'] },
    declarar_vencida: {
      from: ['pendiente'],
      to: ['vencida'],
      by: ['coordinador'],
      guards: [notOwn, isOverdue],
    },
  },
);
