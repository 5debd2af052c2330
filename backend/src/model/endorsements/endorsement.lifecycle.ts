import type { ConvocatoriaStage } from '#model/convocatorias/convocatoria.entity';
import { whenAnnulled } from '#model/convocatorias/convocatoria.lifecycle';
import {
  COMPETING_STATUSES,
  LIVE_PROJECT_STATUSES,
  notOwn,
  type ProjectStatus,
} from '#model/proyectos/project.lifecycle';
import { conflict } from '#platform/http/api-error';
import { Lifecycle, type Party, type Refusal } from '#platform/lifecycle/lifecycle';

export const ENDORSEMENT_STATUSES = ['pendiente', 'concedido', 'denegado', 'dispensado'] as const;
export type EndorsementStatus = (typeof ENDORSEMENT_STATUSES)[number];

export const ENDORSEMENT_KINDS = ['leadCenter', 'partnerCenter', 'company', 'member'] as const;
export type EndorsementKind = (typeof ENDORSEMENT_KINDS)[number];

export interface EndorsementFacts {
  status: EndorsementStatus;
  kind: EndorsementKind;
  parties: readonly Party[];
  isOwn: boolean;
  /** A later version, or a decision to ask again, has put another in its place. */
  isSuperseded: boolean;
  isOfChange: boolean;
  projectStatus: ProjectStatus;
  convocatoriaStage: ConvocatoriaStage;
}

/** A member can accept until the project closes, since their hours and their certificate hang on it. */
export function unlessStillAsked({
  kind,
  isSuperseded,
  isOfChange,
  projectStatus,
  convocatoriaStage,
}: EndorsementFacts): Refusal {
  if (isSuperseded)
    return conflict(
      'stale_version',
      'Esta petición ya no está vigente: el proyecto ha cambiado, o se ha hecho otra nueva.',
    );
  if (convocatoriaStage === 'anulada') return whenAnnulled('anulada');
  return (kind === 'member' || isOfChange ? LIVE_PROJECT_STATUSES : COMPETING_STATUSES).includes(
    projectStatus,
  )
    ? undefined
    : conflict('invalid_state', 'El proyecto ya no espera esta respuesta.');
}

/** Staff can also settle those of a project that is out, so that a rectification can bring it back. */
export function unlessDecidable(facts: EndorsementFacts): Refusal {
  const isOut = facts.projectStatus === 'excluido' || facts.projectStatus === 'desistido';
  return unlessStillAsked(isOut ? { ...facts, projectStatus: 'presentado' } : facts);
}

export type EndorsementEvent = 'responder' | 'registrar' | 'dispensar' | 'reabrir';

const byStaff = { by: ['coordinador'], guards: [notOwn, unlessDecidable] } as const;

export const ENDORSEMENT_LIFECYCLE = new Lifecycle<
  EndorsementStatus,
  EndorsementEvent,
  EndorsementFacts
>(
  {
    pendiente: 'Esta petición aún no tiene respuesta.',
    concedido: 'Esta petición ya tiene una respuesta favorable.',
    denegado: 'Esta petición ya tiene una respuesta negativa.',
    dispensado: 'La coordinación ha dispensado de esta petición.',
  },
  {
    responder: {
      from: ['pendiente'],
      to: ['concedido', 'denegado'],
      by: ['endorser'],
      guards: [unlessStillAsked],
    },
    registrar: { from: ['pendiente', 'denegado'], to: ['concedido', 'denegado'], ...byStaff },
    dispensar: { from: ['pendiente', 'denegado'], to: ['dispensado'], ...byStaff },
    reabrir: { from: ['concedido', 'denegado', 'dispensado'], to: ['pendiente'], ...byStaff },
  },
);
