import { AUTHOR_ROLES, READER_ROLES, ROLES, STAFF_ROLES, type Role } from './roles.js';

/** Which roles may call a route at all. Visibility scopes and lifecycles narrow it from there. */
export const PERMISSIONS = {
  'master-records.read': ROLES,
  'master-records.manage': ['administrador'],
  'reasons.read': [...STAFF_ROLES, 'evaluador'],
  'users.manage': STAFF_ROLES,
  'users.recover': ['administrador'],
  'access.manage': ['administrador'],
  'settings.read': STAFF_ROLES,
  'reminders.manage': STAFF_ROLES,
  'settings.manage': ['administrador'],
  'convocatorias.read': ROLES,
  'convocatorias.manage': ['administrador'],
  'rubrics.read': [...STAFF_ROLES, ...READER_ROLES],
  'rubrics.manage': ['administrador'],
  'proyectos.read': ROLES,
  'proyectos.write': AUTHOR_ROLES,
  'proyectos.admit': STAFF_ROLES,
  'proyectos.transfer': STAFF_ROLES,
  'subsanaciones.read': ROLES,
  'subsanaciones.review': [...STAFF_ROLES, 'evaluador'],
  'evaluations.read': [...STAFF_ROLES, ...READER_ROLES, 'visitante'],
  'evaluations.assign': STAFF_ROLES,
  'evaluations.score': READER_ROLES,
  'ranking.read': STAFF_ROLES,
  'lists.read': ROLES,
  'resoluciones.manage': STAFF_ROLES,
  'justifications.review': [...STAFF_ROLES, 'corrector'],
  'dashboard.read': ROLES,
} as const satisfies Record<string, readonly Role[]>;

export type Permission = keyof typeof PERMISSIONS;

export const PERMISSION_DESCRIPTIONS: Record<Permission, string> = {
  'dashboard.read': 'Ver sus tareas y sus cifras',
  'convocatorias.read': 'Leer las convocatorias publicadas',
  'convocatorias.manage': 'Preparar, publicar, ampliar y anular convocatorias',
  'rubrics.read': 'Consultar y probar las rúbricas',
  'rubrics.manage': 'Crear y modificar rúbricas',
  'proyectos.read': 'Consultar los proyectos que le corresponden',
  'proyectos.write': 'Presentar, subsanar, alegar, aceptar y justificar sus proyectos',
  'proyectos.admit': 'Admitir, excluir y decidir sobre las subsanaciones',
  'proyectos.transfer': 'Cambiar quién es responsable de un proyecto',
  'subsanaciones.read': 'Consultar las subsanaciones de esos proyectos',
  'subsanaciones.review': 'Pedir y verificar subsanaciones',
  'evaluations.read': 'Consultar las evaluaciones que le corresponden',
  'evaluations.assign': 'Asignar, supervisar, reabrir y anular evaluaciones',
  'evaluations.score': 'Puntuar los proyectos asignados',
  'ranking.read': 'Consultar la clasificación',
  'lists.read': 'Leer las listas publicadas',
  'resoluciones.manage': 'Publicar listas, responder alegaciones y gestionar las ayudas',
  'justifications.review': 'Revisar las justificaciones que le corresponden',
  'master-records.read': 'Consultar centros, familias y calendarios',
  'master-records.manage': 'Mantener centros, familias, calendarios y motivos',
  'reasons.read': 'Consultar los motivos de subsanación y de exclusión',
  'users.manage': 'Gestionar cuentas y códigos de registro',
  'users.recover': 'Devolver el acceso a una cuenta',
  'access.manage': 'Ver permisos, sesiones y auditoría',
  'settings.read': 'Comprobar el correo',
  'reminders.manage': 'Ajustar los recordatorios y revisar los plazos',
  'settings.manage': 'Configurar el portal, su correo y su mantenimiento',
};

export function rolesWith(permission: Permission): readonly Role[] {
  return PERMISSIONS[permission];
}
