import { inWorker, unlessTooHeavy } from '#platform/workers/pool';
import type { Passage } from './passages.js';
import type passagesOfPdf from './pdf-text.worker.js';

const read = inWorker<typeof passagesOfPdf>({
  file: new URL('./pdf-text.worker.js', import.meta.url),
  tooHeavy: 'El PDF es demasiado complejo para leerlo.',
  seconds: 60,
  size: (bytes) => bytes.length,
});

/** One that cannot be read within the caps has none, like a scan, so it is not tried at each question. */
export async function passagesInPdf(bytes: Uint8Array): Promise<Passage[]> {
  return (await unlessTooHeavy(read(bytes))) ?? [];
}
