import {
  SHIPPED_ACTA,
  SHIPPED_ADMISSION,
  SHIPPED_CERTIFICATE,
  SHIPPED_NOTICES,
  SHIPPED_PROVISIONAL,
  SHIPPED_RESOLUTION,
} from './shipped.js';
import type { TemplateKind } from './template.js';
import {
  ADMISSION_VARIABLES,
  CALL_VARIABLES,
  CERTIFICATE_VARIABLES,
  LIST_VARIABLES,
  MEETING_VARIABLES,
  PROJECT_VARIABLES,
  RESULT_VARIABLES,
} from './variables.js';

const OF_LIST = 'El portal añade el título, la firma y los anexos.';
const OF_RESULT = { ...CALL_VARIABLES, ...LIST_VARIABLES, ...RESULT_VARIABLES };

/** What each notice says of its own. Its template must keep them all. */
export const NOTICE_VARIABLES = {
  aviso_subsanacion: {
    apartados: 'Qué hay que corregir en cada apartado',
    plazo: 'Frase con el plazo para responder',
    consecuencia: 'Qué pasa si no hay respuesta',
  },
  aviso_exclusion: { motivos: 'Causas de la exclusión' },
  aviso_lista: {
    resultado: 'Resultado de cada proyecto de esa persona, con sus condiciones',
    plazo: 'Frase con el plazo que abre la lista',
    sustitucion: 'Frase con el motivo, si sustituye a otra lista',
  },
  aviso_oferta: {
    oferta: 'Frase con lo que se ofrece',
    condiciones: 'Sus condiciones, si las tiene',
    plazo: 'Frase con el plazo para aceptar',
  },
  aviso_decision: { decision: 'Qué se ha decidido y por qué' },
};

export type NoticeKey = keyof typeof NOTICE_VARIABLES;

function notice(key: NoticeKey, title: string, purpose: string, shipped: string): TemplateKind {
  const own = NOTICE_VARIABLES[key];
  // A list's notice goes to a person, who may have several projects.
  const ofProject = key === 'aviso_lista' ? {} : PROJECT_VARIABLES;
  return {
    ...{ title, purpose, shipped },
    variables: { ...own, ...ofProject, ...CALL_VARIABLES },
    required: [...Object.keys(own), 'recursos'],
  };
}

/** Calls store their templates under these keys, so a key is never renamed. */
export const TEMPLATES = {
  admision: {
    title: 'Lista de admisión',
    purpose: `Admite y excluye solicitudes. ${OF_LIST}`,
    variables: { ...CALL_VARIABLES, ...LIST_VARIABLES, ...ADMISSION_VARIABLES },
    required: ['sustitucion', 'recursos'],
    shipped: SHIPPED_ADMISSION,
  },
  provisional: {
    title: 'Lista provisional',
    purpose: `Propone las ayudas y abre las alegaciones. ${OF_LIST}`,
    variables: OF_RESULT,
    required: ['plazo', 'sustitucion', 'recursos'],
    shipped: SHIPPED_PROVISIONAL,
  },
  definitiva: {
    title: 'Resolución definitiva',
    purpose: `Concede las ayudas. ${OF_LIST}`,
    variables: OF_RESULT,
    required: ['plazo', 'sustitucion', 'recursos'],
    shipped: SHIPPED_RESOLUTION,
  },
  acta: {
    title: 'Acta de la comisión',
    purpose:
      'Acompaña a cada lista con puntuaciones. El portal añade los importes fijados, las alegaciones, las firmas y los anexos.',
    variables: { ...OF_RESULT, ...MEETING_VARIABLES },
    required: [],
    shipped: SHIPPED_ACTA,
  },
  certificado: {
    title: 'Certificado de participación',
    purpose:
      'Lo recibe cada miembro del equipo al cerrarse su proyecto. El portal añade sus datos, la firma y el código de verificación.',
    variables: { ...CERTIFICATE_VARIABLES, ...PROJECT_VARIABLES, ...CALL_VARIABLES },
    required: ['nombre'],
    shipped: SHIPPED_CERTIFICATE,
  },
  aviso_subsanacion: notice(
    'aviso_subsanacion',
    'Notificación de una subsanación',
    'Pide corregir una solicitud, un presupuesto o una justificación.',
    SHIPPED_NOTICES.subsanacion,
  ),
  aviso_exclusion: notice(
    'aviso_exclusion',
    'Notificación de una exclusión',
    'Deja una solicitud fuera de la convocatoria.',
    SHIPPED_NOTICES.exclusion,
  ),
  aviso_lista: notice(
    'aviso_lista',
    'Notificación de una lista',
    'Dice a cada persona el resultado de sus proyectos.',
    SHIPPED_NOTICES.list,
  ),
  aviso_oferta: notice(
    'aviso_oferta',
    'Notificación de una oferta',
    'Ofrece una ayuda a un proyecto de la reserva.',
    SHIPPED_NOTICES.offer,
  ),
  aviso_decision: notice(
    'aviso_decision',
    'Notificación de otras decisiones',
    'Responde a una alegación, rectifica, da una ayuda por perdida o cierra una justificación, entre otras.',
    SHIPPED_NOTICES.decision,
  ),
} satisfies Record<string, TemplateKind>;

export type TemplateKey = keyof typeof TEMPLATES;

export const TEMPLATE_KEYS = Object.keys(TEMPLATES) as TemplateKey[];
