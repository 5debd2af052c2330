import type clean from './clean-copy.worker.js';
import { extensionOf, formatWith } from '#files/file-formats';
import { inWorker, unlessTooHeavy } from '#platform/workers/pool';

const cleanCopy = inWorker<typeof clean>({
  file: new URL('./clean-copy.worker.js', import.meta.url),
  tooHeavy: 'El archivo es demasiado complejo para quitarle los metadatos.',
  size: (bytes) => bytes.length,
});

/** It is undefined when the file cannot be cleaned. */
export async function withoutMetadata(
  name: string,
  read: () => Promise<Buffer> | Buffer,
): Promise<Buffer | undefined> {
  return formatWith(extensionOf(name))?.anonymous && unlessTooHeavy(cleanCopy(await read()));
}
