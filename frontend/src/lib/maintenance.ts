import { recallInTab, rememberInTab } from './browser-storage';
import { paths } from './paths';
import { Store } from './store';

const REDIRECTED_FLAG = 'maintenance-redirected';
const LOAD_DELAY_MS = 100;

/** This counter goes up each time the portal should turn to the maintenance page. */
export const maintenanceCalls = new Store(0);

/** Loads fail in bunches, so they redirect once; something that the user did always redirects. */
export function noticeMaintenance(source: 'load' | 'action'): void {
  if (window.location.pathname === paths.maintenance) return;
  if (source === 'action') forgetMaintenance();
  if (recallInTab(REDIRECTED_FLAG)) return;
  rememberInTab(REDIRECTED_FLAG, 'true');
  setTimeout(
    () => maintenanceCalls.set(maintenanceCalls.get() + 1),
    source === 'load' ? LOAD_DELAY_MS : 0,
  );
}

export function forgetMaintenance(): void {
  rememberInTab(REDIRECTED_FLAG, undefined);
}
