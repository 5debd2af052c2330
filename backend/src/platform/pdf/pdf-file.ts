import { StreamableFile } from '@nestjs/common';
import { sumOf } from '#platform/text/decimal';
import { inWorker } from '#platform/workers/pool';
import type bitmapOfWorker from './bitmap.worker.js';
import type draw from './draw.worker.js';
import { type Outline, textsOf } from './outline.js';

const TOO_HEAVY_TO_DRAW = 'El documento es demasiado largo para convertirlo en PDF.';

export const drawPdf: (outline: Outline) => Promise<Uint8Array> = inWorker<typeof draw>({
  file: new URL('./draw.worker.js', import.meta.url),
  tooHeavy: TOO_HEAVY_TO_DRAW,
  size: (outline) =>
    sumOf(textsOf(outline).map((text) => text.length)) +
    // Embedding a picture costs far less than setting as many letters.
    sumOf(Object.values(outline.bitmaps ?? {}).map(({ bytes }) => bytes.length / 20)),
});

export const bitmapOf = inWorker<typeof bitmapOfWorker>({
  file: new URL('./bitmap.worker.js', import.meta.url),
  tooHeavy: 'La imagen es demasiado grande para ponerla en un PDF.',
  size: (bytes) => bytes.length,
});

export function asPdfFile(bytes: Uint8Array, name: string): StreamableFile {
  return new StreamableFile(bytes, {
    type: 'application/pdf',
    disposition: `inline; filename="${name}.pdf"`,
  });
}
