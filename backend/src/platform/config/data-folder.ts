import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { causeOf, errorCode, StartupError } from '#platform/startup-error';
import type { Config } from './config.js';

export const SECRET_FILE = 'secret-key';

export function prepareDataFolder(folder: string): void {
  try {
    // Passable by all, readable by its owner: PostgreSQL may run as another user.
    fs.mkdirSync(folder, { recursive: true, mode: 0o711 });
    fs.accessSync(folder, fs.constants.W_OK);
  } catch (error) {
    throw new StartupError(
      `No se puede escribir en la carpeta de datos ${folder}; elige otra con DATA_DIR (${causeOf(error)}).`,
    );
  }
}

/** A random secret that is made once and kept in the folder, readable by its owner alone. */
export function keptSecret(folder: string, name: string): string {
  const file = path.join(folder, name);
  if (!fs.existsSync(file)) {
    // Linked into place whole, so that a crash or a second process never leaves half a secret.
    const partial = `${file}.${process.pid}`;
    fs.writeFileSync(partial, randomBytes(32).toString('hex'), { mode: 0o600, flush: true });
    try {
      fs.linkSync(partial, file);
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw error;
    } finally {
      fs.rmSync(partial);
    }
  }
  return fs.readFileSync(file, 'utf8').trim();
}

/** The portal's secret as the operator has given it, without making one. */
export function givenSecret({ secretKey, dataDir }: Config): string | undefined {
  const isKept = fs.existsSync(path.join(dataDir, SECRET_FILE));
  return secretKey ?? (isKept ? keptSecret(dataDir, SECRET_FILE) : undefined);
}
