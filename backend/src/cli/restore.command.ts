import path from 'node:path';
import { Archive } from '#backup/archive';
import type { Manifest } from '#backup/manifest';
import { restore as load, type RestoreOptions } from '#backup/restore';
import { FOREIGN_STORE } from '#files/store-alarms.service';
import type { Config } from '#platform/config/config';
import {
  givenSecret,
  keptSecret,
  prepareDataFolder,
  SECRET_FILE,
} from '#platform/config/data-folder';
import { Keys } from '#platform/keys/keys';
import { causeOf, StartupError } from '#platform/startup-error';
import { openStore } from '#platform/storage/open-store';
import { contentsOf, requireSoundFiles } from './backup.command.js';
import { withDatabase } from './with-database.js';

export async function restore(
  config: Config,
  file: string,
  { newSecret, ...options }: RestoreOptions & { newSecret: boolean },
): Promise<void> {
  const archive = await Archive.open(file, config.backups.passphrase);
  const { manifest } = archive;
  try {
    if (manifest.demo !== config.demo)
      throw new StartupError(
        manifest.demo
          ? 'La copia tiene los datos de ejemplo: restáurala con --demo.'
          : 'La copia tiene datos reales: restáurala sin --demo.',
      );
    const keys = keysFor(config, manifest, newSecret);
    await withDatabase(config, { serves: true }, async (database) => {
      const { ownsStore, changes } = await load(
        database,
        await openStore(config),
        archive,
        keys,
        options,
      ).catch((error: unknown) => {
        if (error instanceof StartupError) throw error;
        throw new StartupError(`No se ha restaurado nada: ${causeOf(error)}`);
      });
      console.log(`Restaurada la copia de ${manifest.createdAt}: ${contentsOf(manifest)}.`);
      for (const change of changes) console.log(change);
      if (!ownsStore) console.log(FOREIGN_STORE);
    });
    if (keys.fingerprint !== manifest.keyFingerprint)
      console.log(
        'La clave es otra: se han borrado las sesiones, la verificación en dos pasos, las claves de IA y los webhooks, y las evaluaciones se han sellado de nuevo.',
      );
    requireSoundFiles(manifest);
  } finally {
    archive.close();
  }
}

function keysFor(config: Config, { keyFingerprint }: Manifest, mayDiffer: boolean): Keys {
  const given = givenSecret(config);
  if (given && new Keys(given).fingerprint === keyFingerprint) return new Keys(given);
  if (!mayDiffer) {
    const fault = given
      ? 'La clave indicada no es la de esta copia'
      : 'Falta la clave de esta copia';
    throw new StartupError(
      `${fault}: da la original en SECRET_KEY o en ${path.join(config.dataDir, SECRET_FILE)}. Solo si se ha perdido, usa --new-secret.`,
    );
  }
  prepareDataFolder(config.dataDir);
  return new Keys(given ?? keptSecret(config.dataDir, SECRET_FILE));
}
