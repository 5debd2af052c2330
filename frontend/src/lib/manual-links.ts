import { matchPath } from 'react-router-dom';
import type { Role } from '#api/generated/api.schemas';
import { paths } from './paths';

/** A place in the manual, as `guide#section`: one for everybody, or one for each kind of user. */
type Help = string | { staff: string; reader?: string; presentador?: string; visitante?: string };

const RESULTS = 'visitante';
const PROJECT: Help = {
  staff: 'proyectos#buscar-y-exportar',
  reader: 'evaluador#puntuar-un-proyecto',
  presentador: 'presentador#presentarla',
  visitante: RESULTS,
};
const SUBSANACIONES: Help = {
  staff: 'admision#pedir-una-subsanacion',
  presentador: 'subsanaciones#responder',
  visitante: RESULTS,
};
const EVALUATIONS: Help = {
  staff: 'coordinador#seguirla',
  reader: 'evaluador#puntuar-un-proyecto',
  visitante: RESULTS,
};

/** The first pattern that matches wins. One with `?vista=` matches only while that tab is open. */
export const HELP: Record<string, Help> = {
  [paths.root]: 'cuenta#tu-pagina-de-inicio',
  [paths.dashboard]: 'cuenta#tu-pagina-de-inicio',
  [paths.home]: 'cuenta#tu-pagina-de-inicio',
  [paths.convocatorias]: {
    staff: 'convocatorias#crearla-y-publicarla',
    reader: 'evaluador#antes-de-empezar',
    presentador: 'presentador#escribir-la-solicitud',
    visitante: RESULTS,
  },
  [paths.convocatoriaFromBases]: 'convocatorias#crearla-desde-las-bases',
  [paths.convocatoria(':id')]: 'convocatorias#crearla-y-publicarla',
  [`${paths.projectTypes(':id')}/*`]: {
    staff: 'convocatorias#disenar-una-modalidad',
    presentador: 'presentador#escribir-la-solicitud',
  },
  [`${paths.rubrics(':id')}/*`]: 'rubricas',
  [paths.documents(':id')]: 'documentos',
  [`${paths.plan(':id')}/*`]: 'seguimiento#preparar-el-plan',
  [paths.questions(':id')]: {
    staff: 'mensajes#responder-y-publicar-preguntas',
    reader: 'mensajes#preguntar-sobre-una-convocatoria',
    presentador: 'mensajes#preguntar-sobre-una-convocatoria',
    visitante: 'mensajes#preguntar-sobre-una-convocatoria',
  },
  [paths.partnerSearches]: 'red#buscar-socios',
  [paths.writeToCard(':id')]: 'red#explorar-el-banco-de-proyectos',
  [paths.noticePreferences]: 'cuenta#elegir-tus-avisos',
  [paths.gestion(':id', 'banco')]: 'red#revisar-las-fichas',
  [paths.project(':id', 'ficha')]: {
    staff: 'red#revisar-las-fichas',
    presentador: 'red#publicar-la-ficha-de-tu-proyecto',
  },
  [paths.project(':id', 'mensajes')]: {
    staff: 'mensajes#atender-los-mensajes',
    presentador: 'mensajes#escribir-a-la-coordinacion',
  },
  [`${paths.committees}/*`]: 'comision',
  [paths.lists(':id')]: {
    staff: 'resolucion#publicar-las-listas',
    reader: RESULTS,
    presentador: 'resultado#leer-el-resultado-y-alegar',
    visitante: RESULTS,
  },
  [paths.gestion(':id', 'admision')]: 'admision',
  [paths.gestion(':id', 'vistos-buenos')]: 'vistos-buenos#seguirlos-desde-la-coordinacion',
  [paths.gestion(':id', 'meritos')]: 'meritos#validarlos',
  [paths.gestion(':id', 'revision')]: 'admision#revisar-uno-a-uno',
  [paths.gestion(':id', 'subsanaciones')]: 'admision#pedir-una-subsanacion',
  [paths.gestion(':id', 'evaluacion')]: 'coordinador#asignar-evaluadores',
  [paths.gestion(':id', 'clasificacion')]: 'resolucion#revisar-la-clasificacion',
  [paths.gestion(':id', 'listas')]: 'resolucion#publicar-las-listas',
  [paths.gestion(':id', 'alegaciones')]: 'resolucion#responder-a-las-alegaciones',
  [paths.gestion(':id', 'ejecucion')]: 'seguimiento#ver-como-va-la-convocatoria',
  [paths.gestion(':id', 'pagos')]: 'seguimiento#pagos-y-reintegros',
  [paths.gestion(':id')]: 'resolucion#gestionar-las-ayudas-y-la-reserva',
  [paths.testForms]: 'convocatorias#disenar-una-modalidad',
  [paths.rubricLibrary]: 'rubricas',
  [`${paths.projects}?vista=certificados`]: 'ejecucion#descargar-los-certificados',
  [`${paths.projects}?vista=equipos`]: 'presentador#escribirla-entre-varios',
  [paths.projects]: PROJECT,
  [paths.newProject()]: {
    staff: 'proyectos#presentar-en-nombre-de-un-centro',
    presentador: 'presentador#escribir-la-solicitud',
  },
  [paths.editProject(':id')]: 'presentador#escribir-la-solicitud',
  [paths.project(':id', 'resultado')]: {
    staff: 'resolucion#responder-a-las-alegaciones',
    presentador: 'resultado#leer-el-resultado-y-alegar',
  },
  [paths.project(':id', 'ejecucion')]: {
    staff: 'seguimiento#decidir-un-cambio',
    reader: 'revision',
    presentador: 'ejecucion',
  },
  [paths.expenses(':id')]: 'ejecucion#anotar-los-gastos',
  [paths.delivery(':id')]: {
    staff: 'revision#revisar-una-entrega',
    presentador: 'ejecucion#presentar-una-entrega',
  },
  [paths.project(':id', 'justificacion')]: {
    staff: 'revision',
    presentador: 'ejecucion#justificar-la-ayuda',
  },
  [paths.project(':id', 'vistos-buenos')]: {
    staff: 'vistos-buenos#seguirlos-desde-la-coordinacion',
    presentador: 'vistos-buenos#reunirlos-para-tu-proyecto',
  },
  [paths.project(':id', 'meritos')]: {
    staff: 'meritos#validarlos',
    presentador: 'meritos#tu-autobaremacion',
  },
  [paths.project(':id', 'revision')]: 'admision#pedir-una-subsanacion',
  [paths.project(':id', 'subsanaciones')]: SUBSANACIONES,
  [paths.project(':id', 'evaluaciones')]: EVALUATIONS,
  [paths.project(':id', 'personas')]: {
    staff: 'proyectos#cambiar-de-responsable',
    presentador: 'presentador#escribirla-entre-varios',
  },
  [paths.project(':id')]: PROJECT,
  [paths.projectSubsanaciones(':id')]: SUBSANACIONES,
  [paths.verifySubsanacion(':id')]: 'admision#verificar',
  [`${paths.subsanaciones}/*`]: SUBSANACIONES,
  [paths.assignment]: 'coordinador#asignar-evaluadores',
  [`${paths.evaluations}/*`]: EVALUATIONS,
  [paths.integrity]: 'coordinador#seguirla',
  [paths.testEvaluations]: { staff: 'rubricas', reader: 'evaluador#antes-de-empezar' },
  [paths.reports]: 'informes#leer-los-informes',
  [paths.endorsement(':id')]: 'vistos-buenos#responder',
  [paths.myCenter]: 'vistos-buenos#mi-centro',
  [`${paths.users}?vista=direcciones`]: 'vistos-buenos#nombrar-a-la-direccion-de-un-centro',
  [paths.users]: 'usuarios#dar-de-alta',
  [paths.accessControl]: 'usuarios#control-de-acceso',
  [`${paths.masterRecords}?vista=calendarios`]: 'registros#calendarios',
  [`${paths.masterRecords}?vista=motivos`]: 'registros#motivos',
  [paths.masterRecords]: 'registros',
  [paths.settings('plazos')]: 'admision#recordatorios-e-incidencias',
  [paths.settings('ia')]: 'gara#configurar-a-gara',
  [paths.chat]: 'gara#conversar',
  [paths.aiProfiles]: 'gara#usar-tu-propia-clave-de-ia',
  [paths.settings()]: 'administrador#configurar-el-portal',
  [paths.exportFiles]: 'archivos#exportar-un-expediente',
  [paths.verifyFiles]: 'archivos#verificar-los-archivos',
  [paths.testStorage]: 'archivos#probar-el-almacen',
};

const READERS = {
  administrador: 'staff',
  coordinador: 'staff',
  evaluador: 'reader',
  corrector: 'reader',
  presentador: 'presentador',
  visitante: 'visitante',
} as const;

/** The address of the section that explains a page to this role. */
export function helpFor(
  pathname: string,
  view: string | undefined,
  role: Role,
): string | undefined {
  const [, help] =
    Object.entries(HELP).find(([key]) => {
      const [pattern = '', only] = key.split('?vista=');
      return matchPath(pattern, pathname) && (!only || only === view);
    }) ?? [];
  if (!help) return undefined;
  const [guide = '', section] = (
    typeof help === 'string' ? help : (help[READERS[role]] ?? help.staff)
  ).split('#');
  return paths.manual(guide, section);
}
