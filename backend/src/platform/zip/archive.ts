import { buffer } from 'node:stream/consumers';
import yauzl from 'yauzl';
import yazl from 'yazl';

export interface ArchiveEntry {
  name: string;
  bytes: Buffer;
}

/** What may still be unpacked, shared by an archive and those inside it. */
export interface Allowance {
  bytes: number;
  entries: number;
}

/** Returns a ZIP's files without its folders. Yauzl fails on a file that is larger than it declares. */
export async function unpack(bytes: Buffer, allowance: Allowance): Promise<ArchiveEntry[]> {
  const zip = await yauzl.fromBufferPromise(bytes);
  const files: ArchiveEntry[] = [];
  for await (const entry of zip.eachEntry()) {
    allowance.bytes -= entry.uncompressedSize;
    allowance.entries -= 1;
    if (allowance.bytes < 0 || allowance.entries < 0) throw new Error('The archive is too large');
    if (entry.fileName.endsWith('/')) continue;
    files.push({
      name: entry.fileName,
      bytes: await buffer(await zip.openReadStreamPromise(entry)),
    });
  }
  return files;
}

/** Makes a ZIP that has no dates, owners or comments. */
export function pack(entries: readonly ArchiveEntry[]): Promise<Buffer> {
  const zip = new yazl.ZipFile();
  for (const { name, bytes } of entries) {
    // OpenDocument wants its `mimetype` stored as it is, with no extra field.
    const compress = name !== 'mimetype';
    zip.addBuffer(bytes, name, { compress, mtime: new Date(2000, 0), forceDosTimestamp: true });
  }
  zip.end();
  return buffer(zip.outputStream);
}
