import {
  type ConvocatoriaStatus,
  unlessOpen,
  whenAnnulled,
} from '#model/convocatorias/convocatoria.lifecycle';
import { conflict, forbidden } from '#platform/http/api-error';
import { Lifecycle, type Party, type Refusal } from '#platform/lifecycle/lifecycle';

export const PROJECT_STATUSES = [
  'borrador',
  'presentado',
  'admitido',
  'retirado',
  'excluido',
  'desistido',
  'concedido',
  'reserva',
  'denegado',
  'aceptado',
  'renunciado',
  'justificado',
  'cerrado',
  'incumplido',
] as const;
export type ProjectStatus = (typeof PROJECT_STATUSES)[number];

/** Submitted, and not yet decided or out of the running. */
export const COMPETING_STATUSES: readonly ProjectStatus[] = ['presentado', 'admitido'];

/** With one of these, the applicant has given the project up, and none of its versions is in force. */
export const ABANDONED_STATUSES: readonly ProjectStatus[] = ['retirado', 'desistido'];

/** With one of these, a project takes up none of the places that a call's limits allow. */
export const OUT_OF_THE_RUNNING: readonly ProjectStatus[] = [
  'borrador',
  'retirado',
  'excluido',
  'desistido',
];

/** With one of these statuses, the owner may still have something to do. */
export const LIVE_PROJECT_STATUSES: readonly ProjectStatus[] = [
  ...COMPETING_STATUSES,
  'concedido',
  'reserva',
  'aceptado',
  'justificado',
];

/** A project with one of these holds credit, even if it failed to justify: its money may have been paid. */
export const FUNDED_STATUSES: readonly ProjectStatus[] = [
  'concedido',
  'aceptado',
  'justificado',
  'cerrado',
  'incumplido',
];

/** From acceptance to closing, a project can change and owes its deliveries. */
export const EXECUTING_STATUSES: readonly ProjectStatus[] = ['aceptado', 'justificado'];

/** With one of these, a project has accepted the award that it holds. */
export const ACCEPTED_STATUSES: readonly ProjectStatus[] = [
  ...EXECUTING_STATUSES,
  'cerrado',
  'incumplido',
];

export interface ProjectFacts {
  status: ProjectStatus;
  parties: readonly Party[];
  convocatoriaStatus: ConvocatoriaStatus;
  /** The actor has a stake in the project, whatever role they act as. */
  isOwn: boolean;
  hasOpenSubsanacion: boolean;
  /** In Spanish: the endorsements that it still lacks to be admitted. */
  endorsementGap?: string | null;
}

export const PROJECT_STATUS_MESSAGES: Record<ProjectStatus, string> = {
  borrador: 'El proyecto es un borrador: aún no se ha presentado.',
  presentado: 'El proyecto está pendiente de admisión.',
  admitido: 'El proyecto ya está admitido.',
  retirado: 'El proyecto se ha retirado.',
  excluido: 'El proyecto está excluido.',
  desistido: 'El proyecto se ha dado por desistido.',
  concedido: 'El proyecto ya tiene la ayuda concedida.',
  reserva: 'El proyecto está en la lista de reserva.',
  denegado: 'El proyecto está denegado.',
  aceptado: 'La ayuda del proyecto ya está aceptada.',
  renunciado: 'El proyecto ya no opta a la ayuda: hubo renuncia, o no se aceptó en plazo.',
  justificado: 'El proyecto ya ha presentado su justificación.',
  cerrado: 'El proyecto está cerrado.',
  incumplido: 'El proyecto no justificó la ayuda.',
};

export const notOwn = ({ isOwn }: Pick<ProjectFacts, 'isOwn'>): Refusal =>
  isOwn
    ? forbidden('own_project', 'Participas en este proyecto: debe tramitarlo otra persona.')
    : undefined;

export const noOpenSubsanacion = ({ hasOpenSubsanacion }: ProjectFacts): Refusal =>
  hasOpenSubsanacion
    ? conflict('subsanacion_open', 'El proyecto tiene una subsanación abierta.')
    : undefined;

const endorsed = ({ endorsementGap }: ProjectFacts): Refusal =>
  endorsementGap ? conflict('endorsement_missing', endorsementGap) : undefined;

const convocatoriaIsOpen = ({ convocatoriaStatus }: ProjectFacts): Refusal =>
  unlessOpen(convocatoriaStatus);

const convocatoriaStands = ({ convocatoriaStatus }: ProjectFacts): Refusal =>
  whenAnnulled(convocatoriaStatus);

const beforeResolution = ({ convocatoriaStatus }: ProjectFacts): Refusal =>
  convocatoriaStatus === 'resuelta' || convocatoriaStatus === 'archivada'
    ? conflict('call_resolved', 'La convocatoria ya está resuelta.')
    : undefined;

export type ProjectEvent =
  | 'presentar'
  | 'retirar'
  | 'admitir'
  | 'excluir'
  | 'declarar_desistido'
  | 'readmitir'
  | 'resolver'
  | 'ofrecer'
  | 'cerrar_reserva'
  | 'aceptar'
  | 'renunciar'
  | 'declarar_caducidad'
  | 'justificar'
  | 'aprobar_justificacion'
  | 'declarar_incumplimiento'
  | 'rectificar';

const byStaff = { by: ['coordinador'], guards: [notOwn, convocatoriaStands] } as const;
const DECIDED = ['concedido', 'reserva', 'denegado'] as const;

export const PROJECT_LIFECYCLE = new Lifecycle<ProjectStatus, ProjectEvent, ProjectFacts>(
  PROJECT_STATUS_MESSAGES,
  {
    presentar: {
      from: ['borrador', 'presentado', 'admitido'],
      to: ['presentado'],
      by: ['owner', 'filer'],
      guards: [convocatoriaIsOpen, noOpenSubsanacion],
    },
    retirar: {
      from: COMPETING_STATUSES,
      to: ['retirado'],
      by: ['owner'],
      guards: [convocatoriaStands],
    },
    admitir: {
      from: ['presentado'],
      to: ['admitido'],
      by: ['coordinador'],
      guards: [notOwn, convocatoriaStands, noOpenSubsanacion, endorsed],
    },
    excluir: { from: COMPETING_STATUSES, to: ['excluido'], ...byStaff },
    declarar_desistido: { from: COMPETING_STATUSES, to: ['desistido'], ...byStaff },
    readmitir: {
      from: ['excluido', 'desistido'],
      // One that still lacks an endorsement comes back to wait for it.
      to: ['admitido', 'presentado'],
      by: ['coordinador'],
      guards: [notOwn, convocatoriaStands, beforeResolution],
    },
    resolver: { from: ['admitido'], to: DECIDED, ...byStaff },
    ofrecer: { from: ['reserva'], to: ['concedido'], ...byStaff },
    cerrar_reserva: { from: ['reserva'], to: ['denegado'], ...byStaff },
    aceptar: { from: ['concedido'], to: ['aceptado'], by: ['owner'] },
    renunciar: { from: ['reserva', 'concedido', 'aceptado'], to: ['renunciado'], by: ['owner'] },
    declarar_caducidad: { from: ['concedido'], to: ['renunciado'], ...byStaff },
    justificar: {
      from: ['aceptado'],
      to: ['justificado'],
      by: ['owner'],
      guards: [noOpenSubsanacion],
    },
    aprobar_justificacion: {
      from: ['justificado'],
      to: ['cerrado'],
      by: ['reviewer', 'coordinador'],
      guards: [notOwn, noOpenSubsanacion],
    },
    declarar_incumplimiento: { from: ['aceptado', 'justificado'], to: ['incumplido'], ...byStaff },
    rectificar: {
      from: [
        ...DECIDED,
        'aceptado',
        'renunciado',
        'justificado',
        'cerrado',
        'incumplido',
        'excluido',
        'desistido',
      ],
      to: DECIDED,
      ...byStaff,
    },
  },
);
