import type { Role } from '#api/generated/api.schemas';

const ROLE_LABELS: Record<Role, string> = {
  administrador: 'Administrador',
  coordinador: 'Coordinador',
  evaluador: 'Evaluador',
  corrector: 'Corrector',
  presentador: 'Presentador',
  visitante: 'Visitante',
};

export const ALL_ROLES = Object.keys(ROLE_LABELS) as Role[];
export const ADMINS: Role[] = ['administrador'];
export const STAFF: Role[] = [...ADMINS, 'coordinador'];
export const AUTHORS: Role[] = [...STAFF, 'presentador'];
export const REVIEWERS: Role[] = [...STAFF, 'evaluador'];

export function roleLabel(role: string | null | undefined): string {
  return ROLE_LABELS[role as Role] ?? 'Usuario';
}

export const ROLE_OPTIONS = ALL_ROLES.map((value) => ({ value, label: roleLabel(value) }));

/** The chosen role while it is held, or else the first: the server lists them by precedence. */
export function roleFor(held: readonly Role[], chosen: Role | undefined): Role | undefined {
  return held.find((role) => role === chosen) ?? held[0];
}
