import { DataSource } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { takeStore } from '#files/store-owner';
import type { Config } from '#platform/config/config';
import { causeOf, StartupError } from '#platform/startup-error';
import { FileStore } from '#platform/storage/file-store';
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
