// An encrypted archive is an age file with a passphrase, so `age -d` opens it without the portal.
import fs from 'node:fs';
import { Readable } from 'node:stream';
import { Decrypter, Encrypter } from 'age-encryption';
import { StartupError } from '#platform/startup-error';
import { damaged } from './manifest.js';

const AGE_HEADER = 'age-encryption.org/v1\n';

export function startsEncrypted(head: string): boolean {
  return head.startsWith(AGE_HEADER);
}

export function encrypted(
  content: AsyncIterable<Uint8Array>,
  passphrase: string,
): Promise<ReadableStream<Uint8Array>> {
  const encrypter = new Encrypter();
  encrypter.setPassphrase(passphrase);
  return encrypter.encrypt(
    Readable.toWeb(Readable.from(content, { objectMode: false })) as ReadableStream<Uint8Array>,
  );
}

export async function* decrypted(file: string, passphrase?: string): AsyncIterable<Uint8Array> {
  if (!passphrase)
    throw new StartupError('La copia está cifrada: da su frase de paso en BACKUP_PASSPHRASE.');
  const decrypter = new Decrypter();
  decrypter.addPassphrase(passphrase);
  const source = fs.createReadStream(file);
  try {
    const content = await decrypter
      .decrypt(Readable.toWeb(source) as ReadableStream<Uint8Array>)
      .catch(() => {
        throw new StartupError(
          'BACKUP_PASSPHRASE no abre la copia: no es su frase de paso, o el archivo está dañado.',
        );
      });
    yield* content;
  } catch (error) {
    throw error instanceof StartupError ? error : damaged();
  } finally {
    source.destroy();
  }
}
