import type { Task, TaskDto, TaskKind } from './task.dto.js';

const toResult = (id: number | null): string => `/proyectos/${id}?vista=resultado`;
const toJustification = (id: number | null): string => `/proyectos/${id}?vista=justificacion`;

const TASKS: Record<
  TaskKind,
  { label: string; action: string; to: (id: number | null) => string }
> = {
  import_centers: { label: 'Puesta en marcha', action: 'Importar', to: () => '/master-records' },
  invite_users: { label: 'Puesta en marcha', action: 'Invitar', to: () => '/users' },
  create_call: { label: 'Puesta en marcha', action: 'Crear', to: () => '/convocatorias/new' },
  publish_call: {
    label: 'Convocatoria sin publicar',
    action: 'Preparar',
    to: (id) => `/convocatorias/${id}`,
  },
  restore_files: { label: 'Archivos dañados', action: 'Revisar', to: () => '/files/verification' },
  settle_twins: { label: 'Cuentas duplicadas', action: 'Decidir', to: () => '/users' },
  finish_draft: {
    label: 'Borrador sin presentar',
    action: 'Continuar',
    to: (id) => `/proyectos/${id}/edit`,
  },
  submit_changes: {
    label: 'Cambios sin presentar',
    action: 'Continuar',
    to: (id) => `/proyectos/${id}/edit`,
  },
  answer_subsanacion: {
    label: 'Subsanación pendiente',
    action: 'Subsanar',
    to: (id) => `/subsanaciones/${id}`,
  },
  verify_subsanacion: {
    label: 'Subsanación respondida',
    action: 'Verificar',
    to: (id) => `/subsanaciones/verificar/${id}`,
  },
  decide_extension: {
    label: 'Piden más plazo',
    action: 'Decidir',
    to: (id) => `/subsanaciones/${id}`,
  },
  overdue_subsanacion: {
    label: 'Subsanación sin respuesta',
    action: 'Decidir',
    to: (id) => `/subsanaciones/${id}`,
  },
  issue_round: {
    label: 'Otra ronda de subsanación',
    action: 'Preparar',
    to: (id) => `/proyectos/${id}?vista=revision`,
  },
  load_holidays: { label: 'Calendario', action: 'Ver los plazos', to: () => '/subsanaciones' },
  admit_projects: {
    label: 'Admisión',
    action: 'Revisar',
    to: (id) => `/convocatorias/${id}/gestion?vista=revision`,
  },
  assign_evaluators: {
    label: 'Asignación',
    action: 'Asignar',
    to: (id) => `/convocatorias/${id}/gestion?vista=evaluacion`,
  },
  review_ranking: {
    label: 'Clasificación',
    action: 'Consultar',
    to: (id) => `/convocatorias/${id}/gestion?vista=clasificacion`,
  },
  confirm_reading: {
    label: 'Proyecto cambiado tras evaluarlo',
    action: 'Revisar',
    to: (id) => `/evaluations/${id}`,
  },
  evaluate: { label: 'Evaluación pendiente', action: 'Evaluar', to: (id) => `/evaluations/${id}` },
  review_result: { label: 'Resultado provisional', action: 'Ver o alegar', to: toResult },
  answer_alegacion: { label: 'Alegación por responder', action: 'Responder', to: toResult },
  correct_provisional: {
    label: 'Lista provisional por corregir',
    action: 'Preparar',
    to: (id) => `/convocatorias/${id}/gestion?vista=listas`,
  },
  publish_final: {
    label: 'Resolución definitiva',
    action: 'Preparar',
    to: (id) => `/convocatorias/${id}/gestion?vista=listas`,
  },
  accept_award: { label: 'Ayuda concedida', action: 'Aceptar o renunciar', to: toResult },
  lapsed_acceptance: { label: 'Ayuda sin aceptar', action: 'Decidir', to: toResult },
  offer_credit: {
    label: 'Reserva',
    action: 'Ofrecer',
    to: (id) => `/convocatorias/${id}/gestion?vista=ayudas`,
  },
  update_resolution: {
    label: 'Lista por actualizar',
    action: 'Preparar',
    to: (id) => `/convocatorias/${id}/gestion?vista=listas`,
  },
  reformulate_budget: {
    label: 'Ayuda parcial',
    action: 'Reformular el presupuesto',
    to: (id) => `/subsanaciones/${id}`,
  },
  set_justification_day: {
    label: 'Justificación sin plazo',
    action: 'Fijar el plazo',
    to: (id) => `/convocatorias/${id}/gestion?vista=ayudas`,
  },
  justify_award: {
    label: 'Justificación sin presentar',
    action: 'Justificar',
    to: toJustification,
  },
  overdue_justification: {
    label: 'Justificación fuera de plazo',
    action: 'Decidir',
    to: toJustification,
  },
  review_justification: {
    label: 'Justificación por revisar',
    action: 'Revisar',
    to: toJustification,
  },
};

export function worded(task: Task): TaskDto {
  const { label, action, to } = TASKS[task.kind];
  return { ...task, label, action, path: to(task.subjectId) };
}
