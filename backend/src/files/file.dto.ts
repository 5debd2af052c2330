import type { StoredFile } from '../model/files/stored-file.entity.js';

export class FileDto {
  id!: number;
  name!: string;
  mediaType!: string;
  /** In bytes. */
  size!: number;
  sha256!: string;
}

export function toFileDto({ id, name, mediaType, size, sha256 }: StoredFile): FileDto {
  return { id, name, mediaType, size, sha256 };
}
