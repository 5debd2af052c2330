import fs from 'node:fs';
import path from 'node:path';
import type { DataSource } from 'typeorm';
import { rotateSecret } from '#backup/secret/rotate-secret';
import { readSettings } from '#model/settings/settings';
import type { Config } from '#platform/config/config';
import { givenSecret, keptSecret, SECRET_FILE } from '#platform/config/data-folder';
import { lockExclusive } from '#platform/database/locks';
import { migrateWithin, othersConnected } from '#platform/database/open-database';
import { Keys } from '#platform/keys/keys';
import { causeOf, StartupError } from '#platform/startup-error';
import { wrongSecret } from '#settings/claim-database';
import { requirePortal } from './backup.command.js';
import { withDatabase } from './with-database.js';

/** The new secret is on disk before the database depends on it, so running the command again finishes it. */
const NEXT_FILE = `${SECRET_FILE}.nueva`;

export async function rotate(config: Config): Promise<void> {
  requirePortal(config);
  const { dataDir, secretKey, newSecretKey } = config;
  const current = givenSecret(config);
  if (!current) throw wrongSecret();
  if (secretKey && (!newSecretKey || newSecretKey === secretKey))
    throw new StartupError('Da la clave actual en SECRET_KEY, y otra distinta en NEW_SECRET_KEY.');
  if (!secretKey && newSecretKey)
    throw new StartupError(
      `La clave de este portal está en ${path.join(dataDir, SECRET_FILE)}. Quita NEW_SECRET_KEY y se generará otra, o da también la actual en SECRET_KEY.`,
    );

  await withDatabase(config, { serves: true }, (database) =>
    rotateStored(database, new Keys(current), () => newSecretKey ?? keptSecret(dataDir, NEXT_FILE)),
  );
  console.log('Clave cambiada. Se han cerrado las sesiones; todo lo demás sigue como estaba.');
  const old = secretKey ? 'la clave anterior' : replaceSecretFile(dataDir);
  if (secretKey) console.log('Pon ahora la nueva en SECRET_KEY, y arranca el portal.');
  console.log(`Haz una copia de seguridad. Para restaurar las que ya tienes, guarda aparte ${old}`);
}

async function rotateStored(database: DataSource, from: Keys, next: () => string): Promise<void> {
  await database
    .transaction(async (tx) => {
      await lockExclusive(tx, 'migrations');
      if (await othersConnected(tx))
        throw new StartupError('Hay un portal en marcha con esa base de datos: detenlo antes.');
      await migrateWithin(tx);
      const to = new Keys(next());
      const { keyFingerprint } = await readSettings(tx);
      if (keyFingerprint === to.fingerprint) return;
      if (keyFingerprint !== from.fingerprint) throw wrongSecret();
      await rotateSecret(tx, from, to);
    })
    .catch((error: unknown) => {
      if (error instanceof StartupError) throw error;
      throw new StartupError(`No se ha terminado el cambio; repite la orden (${causeOf(error)}).`);
    });
}

/** Returns the file in which the old secret stays. */
function replaceSecretFile(dataDir: string): string {
  const file = path.join(dataDir, SECRET_FILE);
  const old = `${file}.hasta-${new Date().toISOString().replace(/:|\.\d+/g, '')}`;
  fs.copyFileSync(file, old);
  fs.renameSync(path.join(dataDir, NEXT_FILE), file);
  return old;
}
