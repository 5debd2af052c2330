import { applyDecorators, HttpCode } from '@nestjs/common';
import type { Request } from 'express';
import { ApiUpload, receiveUpload } from '#platform/http/upload';
import { validated } from '#platform/http/validation';
import { LIMITS } from '#platform/limits';
import type { ImportOptionsDto } from './import.dto.js';

export interface ImportRequest<Options = ImportOptionsDto> {
  file: Buffer;
  options: Options;
}

/** Documents an import's body, with any text parts of its own. */
export function ApiImport(fields: Parameters<typeof ApiUpload>[0] = {}): MethodDecorator {
  return applyDecorators(
    HttpCode(200),
    ApiUpload({
      dryRun: { type: 'boolean', description: 'Report what would happen, and write nothing.' },
      skipErrors: { type: 'boolean', description: 'Import the valid rows even if others fail.' },
      mapping: {
        type: 'string',
        description: 'JSON: {"code": "codigo", "name": ["tipo", "nombre"]}',
      },
      sheet: { type: 'string', description: 'The name of the sheet to read, of a workbook.' },
      ...fields,
    }),
  );
}

export async function receiveImport<Options extends ImportOptionsDto>(
  request: Request,
  type: new () => Options,
): Promise<ImportRequest<Options>> {
  const { buffer } = await receiveUpload(request, LIMITS.importBytes);
  return { file: buffer, options: await validated(type, { ...request.query, ...request.body }) };
}
