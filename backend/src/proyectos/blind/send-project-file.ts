import type { Response } from 'express';
import { opensInline } from '#files/file-formats';
import { FilesService } from '#files/files.service';
import { StoredFile } from '#model/files/stored-file.entity';
import type { CleanFile } from './readers-files.service.js';

/** Sends a stored file, or the clean copy that a blind reader gets in its place. */
export async function sendProjectFile(
  files: FilesService,
  file: StoredFile | CleanFile,
  response: Response,
): Promise<void> {
  if ('storageKey' in file) return files.send(file, response);
  response.attachment(file.name).type(file.mediaType);
  if (opensInline(file.mediaType))
    response.set('Content-Disposition', `inline; filename="${file.name}"`);
  response.send(file.bytes);
}
