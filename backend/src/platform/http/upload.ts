import { applyDecorators } from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import multer, { type StorageEngine } from 'multer';
import { inMegabytes } from '#platform/limits';
import { errorCode } from '#platform/startup-error';
import { ApiError, badRequest } from './api-error.js';
import { unstorable } from './request-body.js';

/** Documents a multipart body: a `file` part, and these text parts. */
export function ApiUpload(
  fields: Record<string, { type: string; description: string }> = {},
): MethodDecorator {
  const properties = { file: { type: 'string', format: 'binary' }, ...fields };
  return applyDecorators(
    ApiConsumes('multipart/form-data'),
    ApiBody({ schema: { type: 'object', required: ['file'], properties } }),
  );
}

/** Reads the `file` part into the storage, or into memory, and the text parts into the body. */
export async function receiveUpload(
  request: Request,
  maxBytes: number,
  storage?: StorageEngine,
): Promise<Express.Multer.File> {
  if (Number(request.get('Content-Length')) > maxBytes * 1.1) throw tooLarge(maxBytes);
  const parse = multer({
    storage,
    defParamCharset: 'utf8',
    limits: { fileSize: maxBytes, files: 1, fields: 10 },
  }).single('file');
  const failure = await new Promise<unknown>((resolve) => {
    void parse(request, request.res as Response, resolve);
  });
  if (errorCode(failure) === 'LIMIT_FILE_SIZE') throw tooLarge(maxBytes);
  // A system call that failed is the server's fault; anything else is a malformed form.
  if (failure instanceof Error && 'syscall' in failure) throw failure;
  if (failure || !request.file) {
    throw badRequest('invalid_upload', 'No ha llegado el archivo. Envía uno solo, en «file».');
  }
  const refusal = unstorable(request.body);
  if (refusal) throw refusal;
  return request.file;
}

function tooLarge(maxBytes: number): ApiError {
  return new ApiError(413, 'too_large', `El archivo supera el máximo de ${inMegabytes(maxBytes)}.`);
}
