import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import { errorCode } from '#platform/startup-error';
import { ZipWriter } from './zip-writer.js';

/** Writes a ZIP as fast as it is downloaded. If `fill` fails the connection is cut, so that no file looks whole. */
export async function sendZip(
  response: Response,
  { name, at }: { name: string; at: Date },
  fill: (zip: ZipWriter) => Promise<void>,
): Promise<void> {
  const zip = new ZipWriter(at);
  fill(zip).then(
    () => zip.end(),
    (error: Error) => zip.abort(error),
  );
  await pipeline(zip.output, response.attachment(`${name}.zip`)).catch((error: Error) => {
    zip.abort(error);
    // The user cancelled the download.
    if (errorCode(error) !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  });
}
