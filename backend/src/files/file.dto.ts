export class FileDto {
  id!: number;
  name!: string;
  mediaType!: string;
  /** In bytes. */
  size!: number;
  sha256!: string;
  /** In a call with blind review: its metadata has an author, whom an evaluator could read. */
  namesAuthor?: boolean;
}

export function toFileDto({ id, name, mediaType, size, sha256, namesAuthor }: FileDto): FileDto {
  return { id, name, mediaType, size, sha256, ...(namesAuthor && { namesAuthor }) };
}
