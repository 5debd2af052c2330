import type { Settings } from '#model/settings/settings';
import type { Role } from '#platform/access/roles';
import { MaintenanceError } from '#platform/http/api-error';

export function maintenanceMessage({ maintenance }: Settings): string {
  return maintenance.message || 'El sistema está en mantenimiento';
}

/** Whoever holds the administrador's role goes on working, whichever role they act as. */
export function requireService(settings: Settings, heldRoles: readonly Role[] = []): void {
  if (settings.maintenance.enabled && !heldRoles.includes('administrador')) {
    throw new MaintenanceError(maintenanceMessage(settings));
  }
}
