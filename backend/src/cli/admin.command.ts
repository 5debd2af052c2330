import type { Config } from '#platform/config/config';
import { InstallationService } from '#users/installation.service';
import { withPortal } from './with-portal.js';

export function admin(config: Config): Promise<void> {
  return withPortal(config, { serves: false }, async (app) => {
    const link = await app.get(InstallationService).issueLink();
    console.log(`Crea o recupera un administrador con este enlace de un solo uso: ${link}`);
  });
}
