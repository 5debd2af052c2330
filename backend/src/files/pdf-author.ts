import { setTimeout } from 'node:timers/promises';
import { inWorker } from '#platform/workers/pool';
import type namesAuthor from './pdf-author.worker.js';

const SECONDS = 10;

const check = inWorker<typeof namesAuthor>({
  file: new URL('./pdf-author.worker.js', import.meta.url),
  tooHeavy: 'El PDF es demasiado complejo para leerlo.',
  seconds: SECONDS,
  size: () => 0,
});

/** It only feeds a warning, so an upload made as the term ends neither fails nor waits long for it. */
export function pdfNamesAuthor(bytes: Uint8Array): Promise<boolean> {
  return Promise.race([
    check(bytes).catch(() => false),
    setTimeout(SECONDS * 1000, false, { ref: false }),
  ]);
}
