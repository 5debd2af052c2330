import type { DataSource } from 'typeorm';
import { User } from '#model/users/user.entity';
import { lockExclusive } from '#platform/database/locks';
import { othersConnected } from '#platform/database/open-database';
import type { Keys } from '#platform/keys/keys';
import { StartupError } from '#platform/startup-error';
import { readSettings } from '#model/settings/settings';
import { writeSettings } from './write-settings.js';

/** Ties a database to one secret, and keeps sample data and real data apart. */
export function claimDatabase(database: DataSource, keys: Keys, demo: boolean): Promise<void> {
  return database.transaction(async (tx) => {
    await lockExclusive(tx, 'migrations');
    const { keyFingerprint, sampleData } = await readSettings(tx);
    const hasAccounts = await tx.exists(User);
    if (demo && sampleData === 'none' && hasAccounts) {
      throw new StartupError('Esa base de datos tiene datos reales: --demo necesita una vacía.');
    }
    if (!demo && sampleData !== 'none') {
      throw new StartupError(
        'Esa base de datos tiene los datos de ejemplo: usa --demo u otra base.',
      );
    }
    // Until there is an account nothing depends on the key, unless a replica is running with it.
    const isTied = hasAccounts || (keyFingerprint !== '' && (await othersConnected(tx)));
    if (isTied && keyFingerprint !== keys.fingerprint) throw wrongSecret();
    await writeSettings(tx, { keyFingerprint: keys.fingerprint });
  });
}

export function wrongSecret(): StartupError {
  return new StartupError(
    'SECRET_KEY no es la de esta base de datos: usa la original, o recupera el archivo secret-key de la carpeta de datos.',
  );
}
