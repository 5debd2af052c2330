import { AUTHOR_ROLES, READER_ROLES, ROLES, STAFF_ROLES, type Role } from './roles.js';

/** Which roles may call a route at all. Visibility scopes and lifecycles narrow it from there. */
export const PERMISSIONS = {
  'master-records.read': ROLES,
  'master-records.manage': ['administrador'],
  'users.manage': STAFF_ROLES,
  'convocatorias.read': ROLES,
  'convocatorias.manage': ['administrador'],
  'rubrics.manage': ['administrador'],
  'proyectos.read': ROLES,
  'proyectos.write': AUTHOR_ROLES,
  'proyectos.admit': STAFF_ROLES,
  'subsanaciones.read': ROLES,
  'subsanaciones.review': [...STAFF_ROLES, 'evaluador'],
  'evaluations.read': [...STAFF_ROLES, ...READER_ROLES, 'visitante'],
  'evaluations.assign': STAFF_ROLES,
  'evaluations.score': READER_ROLES,
  'ranking.read': STAFF_ROLES,
  'dashboard.read': ROLES,
} as const satisfies Record<string, readonly Role[]>;

export type Permission = keyof typeof PERMISSIONS;

export function rolesWith(permission: Permission): readonly Role[] {
  return PERMISSIONS[permission];
}
