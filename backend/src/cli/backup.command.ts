import fs from 'node:fs';
import path from 'node:path';
import { backUp } from '../backup/back-up.js';
import type { Manifest } from '../backup/manifest.js';
import type { Config } from '../platform/config/config.js';
import { SECRET_FILE } from '../platform/config/data-folder.js';
import { causeOf, StartupError } from '../platform/startup-error.js';
import { openStore } from '../platform/storage/open-store.js';
import { counted } from '../platform/text/spanish.js';
import { withDatabase } from './with-database.js';

export function contentsOf({ tables, files }: Manifest): string {
  const rows = tables.reduce((sum, table) => sum + table.rows, 0);
  return `${counted(rows, 'fila', 'filas')} y ${counted(files.length, 'archivo', 'archivos')}`;
}

/** A mistyped DATA_DIR must not make an empty portal, and then report on that. */
export function requirePortal({ databaseUrl, dataDir }: Config): void {
  if (!databaseUrl && !fs.existsSync(path.join(dataDir, 'postgres')))
    throw new StartupError(`No hay ningún portal en ${dataDir}: revisa DATA_DIR y --demo.`);
}

export async function backup(config: Config, file: string): Promise<void> {
  requirePortal(config);
  await withDatabase(config, { serves: false }, async (database) => {
    const { manifest, faults } = await backUp(database, await openStore(config), file).catch(
      (error: unknown) => {
        throw new StartupError(`No se ha hecho la copia: ${causeOf(error)}`);
      },
    );
    const secret = config.secretKey ? 'SECRET_KEY' : path.join(config.dataDir, SECRET_FILE);
    console.log(`Copia guardada en ${file}: ${contentsOf(manifest)}.`);
    console.log(`No incluye la clave, que hace falta para restaurarla: guarda aparte ${secret}`);
    if (faults.length > 0)
      throw new StartupError(
        ['Estos archivos ya estaban mal en el almacén:', ...faults].join('\n'),
      );
  });
}
