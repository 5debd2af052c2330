import type { Settings } from '#model/settings/settings';
import { stampOf } from '#platform/saves/seen';
import { maintenanceMessage } from './maintenance.js';
import type { MaintenanceStateDto, SettingsDto } from './settings.dto.js';

export function settingsView({
  title,
  zone,
  territory,
  contactEmail,
  totpRoles,
  registrationDomains,
  tokenRequestsPerMinute,
}: Settings): SettingsDto {
  const shown = {
    title,
    zone,
    territory,
    contactEmail,
    totpRoles,
    registrationDomains,
    tokenRequestsPerMinute,
  };
  return { ...shown, stamp: stampOf(shown) };
}

export function maintenanceView(settings: Settings): MaintenanceStateDto {
  const { enabled } = settings.maintenance;
  const shown = { enabled, message: enabled ? maintenanceMessage(settings) : '' };
  return { ...shown, stamp: stampOf(shown) };
}
