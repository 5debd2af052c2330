import { matchPath } from 'react-router-dom';
import type { Role } from '#api/generated/api.schemas';

/** `guide#section`: one for everybody, or by who is reading. */
type Help = string | { staff: string; reader?: string; presentador?: string; visitante?: string };

const RESULTS = 'visitante';
const PROJECT: Help = {
  staff: 'proyectos#buscar-y-exportar',
  reader: 'evaluador#puntuar-un-proyecto',
  presentador: 'presentador#presentarla',
  visitante: RESULTS,
};
const REQUESTS: Help = {
  staff: 'admision#pedir-una-subsanacion',
  presentador: 'subsanaciones#responder',
  visitante: RESULTS,
};
const EVALUATIONS: Help = {
  staff: 'coordinador#seguirla',
  reader: 'evaluador#puntuar-un-proyecto',
  visitante: RESULTS,
};

/** The first pattern that matches wins. After it may come the page's view. */
export const HELP: Record<string, Help> = {
  '/': 'cuenta#tu-pagina-de-inicio',
  '/dashboard': 'cuenta#tu-pagina-de-inicio',
  '/home': 'cuenta#tu-pagina-de-inicio',
  '/convocatorias': {
    staff: 'convocatorias#crearla-y-publicarla',
    reader: 'evaluador#antes-de-empezar',
    presentador: 'presentador#escribir-la-solicitud',
    visitante: RESULTS,
  },
  '/convocatorias/:id': 'convocatorias#crearla-y-publicarla',
  '/convocatorias/:id/project-types/*': {
    staff: 'convocatorias#disenar-una-modalidad',
    presentador: 'presentador#escribir-la-solicitud',
  },
  '/convocatorias/:id/rubrics/*': 'rubricas',
  '/convocatorias/:id/listas': {
    staff: 'resolucion#publicar-las-listas',
    reader: RESULTS,
    presentador: 'resultado#leer-el-resultado-y-alegar',
    visitante: RESULTS,
  },
  '/convocatorias/:id/gestion admision': 'admision',
  '/convocatorias/:id/gestion revision': 'admision#revisar-uno-a-uno',
  '/convocatorias/:id/gestion subsanaciones': 'admision#pedir-una-subsanacion',
  '/convocatorias/:id/gestion evaluacion': 'coordinador#asignar-evaluadores',
  '/convocatorias/:id/gestion clasificacion': 'resolucion#revisar-la-clasificacion',
  '/convocatorias/:id/gestion listas': 'resolucion#publicar-las-listas',
  '/convocatorias/:id/gestion alegaciones': 'resolucion#responder-a-las-alegaciones',
  '/convocatorias/:id/gestion': 'resolucion#gestionar-las-ayudas-y-la-reserva',
  '/test-forms': 'convocatorias#disenar-una-modalidad',
  '/rubricas': 'rubricas',
  '/proyectos certificados': 'resultado#descargar-los-certificados',
  '/proyectos equipos': 'presentador#escribirla-entre-varios',
  '/proyectos': PROJECT,
  '/proyectos/new': {
    staff: 'proyectos#presentar-en-nombre-de-un-centro',
    presentador: 'presentador#escribir-la-solicitud',
  },
  '/proyectos/:id/edit': 'presentador#escribir-la-solicitud',
  '/proyectos/:id resultado': {
    staff: 'resolucion#responder-a-las-alegaciones',
    presentador: 'resultado#leer-el-resultado-y-alegar',
  },
  '/proyectos/:id justificacion': {
    staff: 'revision',
    presentador: 'resultado#justificar-la-ayuda',
  },
  '/proyectos/:id revision': 'admision#pedir-una-subsanacion',
  '/proyectos/:id subsanaciones': REQUESTS,
  '/proyectos/:id evaluaciones': EVALUATIONS,
  '/proyectos/:id personas': {
    staff: 'proyectos#cambiar-de-responsable',
    presentador: 'presentador#escribirla-entre-varios',
  },
  '/proyectos/:id': PROJECT,
  '/projects/:id/subsanaciones': REQUESTS,
  '/subsanaciones/verificar/:id': 'admision#verificar',
  '/subsanaciones/*': REQUESTS,
  '/evaluations/asignar': 'coordinador#asignar-evaluadores',
  '/evaluations/*': EVALUATIONS,
  '/evaluation-integrity': 'coordinador#seguirla',
  '/test-evaluations': { staff: 'rubricas', reader: 'evaluador#antes-de-empezar' },
  '/reports': 'informes#leer-los-informes',
  '/users': 'usuarios#dar-de-alta',
  '/rbac-dashboard': 'usuarios#control-de-acceso',
  '/master-records calendarios': 'registros#calendarios',
  '/master-records motivos': 'registros#motivos',
  '/master-records': 'registros',
  '/settings plazos': 'admision#recordatorios-e-incidencias',
  '/settings ia': 'gara#configurar-a-gara',
  '/chat': 'gara#conversar',
  '/ai-profiles': 'gara#usar-tu-propia-clave-de-ia',
  '/settings': 'administrador#configurar-el-portal',
  '/files/export': 'archivos#exportar-un-expediente',
  '/files/verification': 'archivos#verificar-los-archivos',
  '/storage/test': 'archivos#probar-el-almacen',
};

const READERS = {
  administrador: 'staff',
  coordinador: 'staff',
  evaluador: 'reader',
  corrector: 'reader',
  presentador: 'presentador',
  visitante: 'visitante',
} as const;

export function manualPath(guide: string, section?: string): string {
  return `/documentation?guia=${guide}${section ? `#${section}` : ''}`;
}

/** The address of the section that explains a page to this role. */
export function helpFor(
  pathname: string,
  view: string | undefined,
  role: Role,
): string | undefined {
  const [, help] =
    Object.entries(HELP).find(([key]) => {
      const [pattern = '', only] = key.split(' ');
      return matchPath(pattern, pathname) && (!only || only === view);
    }) ?? [];
  if (!help) return undefined;
  const [guide = '', section] = (
    typeof help === 'string' ? help : (help[READERS[role]] ?? help.staff)
  ).split('#');
  return manualPath(guide, section);
}
