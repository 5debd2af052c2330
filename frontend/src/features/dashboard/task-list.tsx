import { CheckCircleOutlined } from '@ant-design/icons';
import type { ReactElement } from 'react';
import type { TaskDto, TaskKind } from '../../api/generated/api.schemas';
import { LinkButton } from '../../components/action-button';
import { Deadline } from '../../components/deadline';
import { EmptyState } from '../../components/empty-state';
import './dashboard.css';

const toResult = (id: number | null): string => `/proyectos/${id}?vista=resultado`;
const toJustification = (id: number | null): string => `/proyectos/${id}?vista=justificacion`;

const TASKS: Record<TaskKind, { kind: string; button: string; to: (id: number | null) => string }> =
  {
    import_centers: { kind: 'Puesta en marcha', button: 'Importar', to: () => '/master-records' },
    invite_users: { kind: 'Puesta en marcha', button: 'Invitar', to: () => '/users' },
    create_call: { kind: 'Puesta en marcha', button: 'Crear', to: () => '/convocatorias/new' },
    publish_call: {
      kind: 'Convocatoria sin publicar',
      button: 'Preparar',
      to: (id) => `/convocatorias/${id}`,
    },
    restore_files: { kind: 'Archivos dañados', button: 'Revisar', to: () => '/files/verification' },
    finish_draft: {
      kind: 'Borrador sin presentar',
      button: 'Continuar',
      to: (id) => `/proyectos/${id}/edit`,
    },
    submit_changes: {
      kind: 'Cambios sin presentar',
      button: 'Continuar',
      to: (id) => `/proyectos/${id}/edit`,
    },
    answer_subsanacion: {
      kind: 'Subsanación pendiente',
      button: 'Subsanar',
      to: (id) => `/subsanaciones/${id}`,
    },
    verify_subsanacion: {
      kind: 'Subsanación respondida',
      button: 'Verificar',
      to: (id) => `/subsanaciones/verificar/${id}`,
    },
    decide_extension: {
      kind: 'Piden más plazo',
      button: 'Decidir',
      to: (id) => `/subsanaciones/${id}`,
    },
    overdue_subsanacion: {
      kind: 'Subsanación sin respuesta',
      button: 'Decidir',
      to: (id) => `/subsanaciones/${id}`,
    },
    issue_round: {
      kind: 'Otra ronda de subsanación',
      button: 'Preparar',
      to: (id) => `/proyectos/${id}?vista=revision`,
    },
    load_holidays: { kind: 'Calendario', button: 'Ver los plazos', to: () => '/subsanaciones' },
    admit_projects: {
      kind: 'Admisión',
      button: 'Revisar',
      to: (id) => `/convocatorias/${id}/gestion?vista=revision`,
    },
    assign_evaluators: {
      kind: 'Asignación',
      button: 'Asignar',
      to: (id) => `/convocatorias/${id}/gestion?vista=evaluacion`,
    },
    review_ranking: {
      kind: 'Clasificación',
      button: 'Consultar',
      to: (id) => `/convocatorias/${id}/gestion?vista=clasificacion`,
    },
    confirm_reading: {
      kind: 'Proyecto cambiado tras evaluarlo',
      button: 'Revisar',
      to: (id) => `/evaluations/${id}`,
    },
    evaluate: { kind: 'Evaluación pendiente', button: 'Evaluar', to: (id) => `/evaluations/${id}` },
    review_result: { kind: 'Resultado provisional', button: 'Ver o alegar', to: toResult },
    answer_alegacion: { kind: 'Alegación por responder', button: 'Responder', to: toResult },
    publish_final: {
      kind: 'Resolución definitiva',
      button: 'Preparar',
      to: (id) => `/convocatorias/${id}/gestion?vista=listas`,
    },
    accept_award: { kind: 'Ayuda concedida', button: 'Aceptar o renunciar', to: toResult },
    lapsed_acceptance: { kind: 'Ayuda sin aceptar', button: 'Decidir', to: toResult },
    offer_credit: {
      kind: 'Reserva',
      button: 'Ofrecer',
      to: (id) => `/convocatorias/${id}/gestion?vista=ayudas`,
    },
    update_resolution: {
      kind: 'Lista por actualizar',
      button: 'Preparar',
      to: (id) => `/convocatorias/${id}/gestion?vista=listas`,
    },
    justify_award: {
      kind: 'Justificación sin presentar',
      button: 'Justificar',
      to: toJustification,
    },
    overdue_justification: {
      kind: 'Justificación fuera de plazo',
      button: 'Decidir',
      to: toJustification,
    },
    review_justification: {
      kind: 'Justificación por revisar',
      button: 'Revisar',
      to: toJustification,
    },
  };

export function TaskList({ tasks }: { tasks: TaskDto[] }): ReactElement {
  return (
    <section className="panel flush">
      <h2 className="tasks-heading">Pendiente de ti</h2>
      {tasks.length === 0 && (
        <EmptyState
          icon={<CheckCircleOutlined aria-hidden />}
          title="No tienes nada pendiente"
          hint="Cuando algo dependa de ti, aparecerá aquí con su plazo."
        />
      )}
      <ul className="tasks">
        {tasks.map(({ kind, subjectId, title, detail, deadline }, index) => (
          <li key={`${kind}/${subjectId}`}>
            <div>
              <p className="task-kind">{TASKS[kind].kind}</p>
              <strong>{title}</strong>
              <p className="muted small">{detail}</p>
            </div>
            {deadline && <Deadline deadline={deadline} />}
            <LinkButton
              to={TASKS[kind].to(subjectId)}
              type={index === 0 ? 'primary' : 'default'}
              aria-label={`${TASKS[kind].button}: ${title}`}
            >
              {TASKS[kind].button}
            </LinkButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
