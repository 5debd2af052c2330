import fs from 'node:fs';
import path from 'node:path';
import { startsAsArchive } from '#backup/archive';
import { backUp } from '#backup/back-up';
import type { Manifest } from '#backup/manifest';
import type { Config } from '#platform/config/config';
import { givenSecret, SECRET_FILE } from '#platform/config/data-folder';
import { Keys } from '#platform/keys/keys';
import { causeOf, StartupError } from '#platform/startup-error';
import { openStore } from '#platform/storage/open-store';
import { counted } from '#platform/text/spanish';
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

export function requireSoundFiles({ faults }: Manifest): void {
  if (faults.length > 0)
    throw new StartupError(
      ['Al hacer la copia, estos archivos ya estaban mal:', ...faults].join('\n'),
    );
}

export async function backup(config: Config, file: string): Promise<void> {
  requirePortal(config);
  const { passphrase } = config.backups;
  await requireWritable(file, passphrase);
  // So that a Ctrl-C removes the unfinished file, and stops a cluster that this command started.
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  await withDatabase(config, { serves: false }, async (database) => {
    const options = { signal: stop.signal, passphrase };
    const manifest = await backUp(database, await openStore(config), file, options).catch(
      (error: unknown) => {
        const cause = stop.signal.aborted ? 'se ha interrumpido.' : causeOf(error);
        throw new StartupError(`No se ha hecho la copia: ${cause}`);
      },
    );
    console.log(`Copia guardada en ${file}: ${contentsOf(manifest)}.`);
    if (passphrase) console.log('Está cifrada con BACKUP_PASSPHRASE: sin ella no se puede abrir.');
    console.log(
      `No incluye la clave, que hace falta para restaurarla: ${whereTheSecretIs(config, manifest)}`,
    );
    requireSoundFiles(manifest);
  });
}

function whereTheSecretIs(config: Config, { keyFingerprint }: Manifest): string {
  const given = givenSecret(config);
  if (!given || new Keys(given).fingerprint !== keyFingerprint)
    return 'guarda aparte la SECRET_KEY con la que arranca el portal, que esta orden no ha recibido.';
  return `guarda aparte ${config.secretKey ? 'SECRET_KEY' : path.join(config.dataDir, SECRET_FILE)}`;
}

/** It replaces an earlier archive, and nothing else. */
async function requireWritable(file: string, passphrase?: string): Promise<void> {
  const folder = path.dirname(file);
  if (!fs.existsSync(folder)) throw new StartupError(`La carpeta ${folder} no existe.`);
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (stats?.isDirectory())
    throw new StartupError(`${file} es una carpeta: indica el nombre del archivo.`);
  if (stats?.size && !(await startsAsArchive(file, passphrase)))
    throw new StartupError(`${file} ya existe y no es una copia del portal: elige otro nombre.`);
}
