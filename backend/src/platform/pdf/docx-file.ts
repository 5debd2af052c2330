import type writeDocx from './docx.worker.js';
import { StreamableFile } from '@nestjs/common';
import { sumOf } from '#platform/text/decimal';
import { inWorker } from '#platform/workers/pool';
import { type Outline, textsOf } from './outline.js';

const TOO_HEAVY_FOR_DOCX = 'El documento es demasiado largo para convertirlo en DOCX.';

export const docxOf: (outline: Outline) => Promise<Uint8Array> = inWorker<typeof writeDocx>({
  file: new URL('./docx.worker.js', import.meta.url),
  tooHeavy: TOO_HEAVY_FOR_DOCX,
  size: (outline) => sumOf(textsOf(outline).map((text) => text.length)),
});

export function asDocxFile(bytes: Uint8Array, name: string): StreamableFile {
  return new StreamableFile(bytes, {
    type: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
    disposition: `attachment; filename="${name}.docx"`,
  });
}
