import type { Role } from '../api/generated/api.schemas';

export const ROLE_LABELS: Record<Role, string> = {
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
