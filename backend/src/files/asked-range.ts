import type { Request } from 'express';
import { ApiError } from '#platform/http/api-error';

/** The one range that a download asks for in order to resume. With none that still applies, it gets the whole file. */
export function askedRange(
  request: Request,
  size: number,
  tag: string,
): { start: number; end: number } | undefined {
  if ((request.get('If-Range') ?? tag) !== tag) return undefined;
  const ranges = request.range(size, { combine: true });
  if (ranges === -1) {
    request.res?.set('Content-Range', `bytes */${size}`);
    throw new ApiError(416, 'bad_range', 'El archivo no tiene el tramo que se pide.');
  }
  return typeof ranges === 'object' && ranges.type === 'bytes' && ranges.length === 1
    ? ranges[0]
    : undefined;
}
