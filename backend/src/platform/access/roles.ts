/** In order of precedence: the first one that a user holds is their default. */
export const ROLES = [
  'administrador',
  'coordinador',
  'evaluador',
  'presentador',
  'visitante',
  'corrector',
] as const;

export type Role = (typeof ROLES)[number];

export const STAFF_ROLES: readonly Role[] = ['administrador', 'coordinador'];
export const READER_ROLES: readonly Role[] = ['evaluador', 'corrector'];
export const AUTHOR_ROLES: readonly Role[] = [...STAFF_ROLES, 'presentador'];

/** For a Spanish sentence: «coordinador y evaluador». */
export function roleNames(roles: readonly Role[]): string {
  return new Intl.ListFormat('es').format(roles);
}

export function byPrecedence(roles: readonly Role[]): Role[] {
  return ROLES.filter((role) => roles.includes(role));
}
