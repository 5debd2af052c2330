import { StreamableFile } from '@nestjs/common';
import { sumOf } from '#platform/text/decimal';
import { inWorker } from '#platform/workers/pool';
import type draw from './draw.worker.js';
import { type Outline, textsOf } from './outline.js';

export const TOO_HEAVY_TO_DRAW = 'El documento es demasiado largo para convertirlo en PDF.';

export const drawPdf: (outline: Outline) => Promise<Uint8Array> = inWorker<typeof draw>({
  file: new URL('./draw.worker.js', import.meta.url),
  tooHeavy: TOO_HEAVY_TO_DRAW,
  size: (outline) => sumOf(textsOf(outline).map((text) => text.length)),
});

export function asPdfFile(bytes: Uint8Array, name: string): StreamableFile {
  return new StreamableFile(bytes, {
    type: 'application/pdf',
    disposition: `inline; filename="${name}.pdf"`,
  });
}
