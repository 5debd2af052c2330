import { DataSource } from 'typeorm';
import { AuditService } from '../audit/audit.service.js';
import { takeStore } from '../files/store-owner.js';
import type { Config } from '../platform/config/config.js';
import { causeOf, StartupError } from '../platform/startup-error.js';
import { FileStore } from '../platform/storage/file-store.js';
import { requirePortal } from './backup.command.js';
import { withPortal } from './with-portal.js';

export function takeOverStore(config: Config): Promise<void> {
  requirePortal(config);
  return withPortal(config, { serves: false }, async (app) => {
    const database = app.get(DataSource);
    await takeStore(database, app.get(FileStore)).catch((error: unknown) => {
      throw new StartupError(`No se ha podido marcar el almacén: ${causeOf(error)}`);
    });
    await app.get(AuditService).record(database.manager, null, 'files.take-store');
    console.log(
      'El almacén es ahora de este portal: su limpieza nocturna borrará los archivos que no conozca.',
    );
  });
}
