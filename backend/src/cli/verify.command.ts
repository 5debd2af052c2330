import { DataSource } from 'typeorm';
import { Archive } from '#backup/archive';
import { checkAccounts } from '#backup/check-accounts';
import { checkSeals, checkVersions } from '#backup/check-digests';
import { FileVerification } from '#files/verification/file-verification.service';
import type { Config } from '#platform/config/config';
import { Keys } from '#platform/keys/keys';
import { causeOf, StartupError } from '#platform/startup-error';
import { contentsOf, requirePortal, requireSoundFiles } from './backup.command.js';
import { withPortal } from './with-portal.js';

const FAULT_WORDS = { missing: 'Falta', altered: 'Alterado', orphaned: 'Huérfano' };

export async function verifyArchive(config: Config, file: string): Promise<void> {
  const archive = await Archive.open(file, config.backups.passphrase);
  archive.close();
  const { manifest } = archive;
  console.log(`La copia de ${manifest.createdAt} está entera: ${contentsOf(manifest)}.`);
  requireSoundFiles(manifest);
}

/** An orphan is listed, but is no fault: an upload may be under way. */
export function verify(config: Config): Promise<void> {
  requirePortal(config);
  return withPortal(config, { serves: false }, async (app) => {
    const db = app.get(DataSource).manager;
    const files = await app
      .get(FileVerification)
      .verify(() => undefined)
      .catch((error: unknown) => {
        throw new StartupError(`No se han podido leer los archivos: ${causeOf(error)}`);
      });
    const [seals, versions] = [await checkSeals(db, app.get(Keys)), await checkVersions(db)];

    for (const { fault, key, name } of files.findings)
      console.log(`${FAULT_WORDS[fault]}: ${key}${name ? ` («${name}»)` : ''}`);
    const recordFaults = [...seals.faults, ...versions.faults, ...(await checkAccounts(db))];
    for (const fault of recordFaults) console.log(fault);
    console.log(
      `Comprobados: archivos, ${files.checked}; sellos de evaluaciones, ${seals.checked}; versiones presentadas, ${versions.checked}.`,
    );
    const faults = files.missing + files.altered + recordFaults.length;
    if (faults > 0) throw new StartupError(`Fallos encontrados: ${faults}.`);
    console.log('Todo está en orden.');
  });
}
