// A ZIP whose comment, its last 64 bytes, is the SHA-256 of all that comes before.
import fs from 'node:fs';
import fsp from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import { causeOf, StartupError } from '#platform/startup-error';
import { measure } from '#platform/storage/measure';
import { ZipWriter } from '#platform/zip/zip-writer';
import {
  damaged,
  FORMAT,
  FORMAT_VERSION,
  fromNewerPortal,
  type Manifest,
  MANIFEST_ENTRY,
  TABLES_FOLDER,
} from './manifest.js';

const DIGEST_BYTES = 64;

async function digestBefore(file: string, end: number): Promise<string> {
  return (await measure(fs.createReadStream(file, { end: end - 1 }))).sha256;
}

/** The file gets its name only once it is whole and on disk, so an older copy is never half replaced. */
export async function writeArchive(
  file: string,
  fill: (zip: ZipWriter) => Promise<Manifest>,
): Promise<Manifest> {
  const partial = `${file}.${process.pid}.parcial`;
  const zip = new ZipWriter(new Date());
  const handle = await fsp.open(partial, 'wx', 0o600);
  try {
    const [manifest] = await Promise.all([
      fill(zip).then(async (filled) => {
        await zip.add(MANIFEST_ENTRY, [Buffer.from(JSON.stringify(filled, null, 1))]);
        zip.end('0'.repeat(DIGEST_BYTES));
        return filled;
      }),
      pipeline(zip.output, fs.createWriteStream(partial)),
    ]);
    const end = (await handle.stat()).size - DIGEST_BYTES;
    await handle.write(await digestBefore(partial, end), end);
    await handle.sync();
    await fsp.rename(partial, file);
    const folder = await fsp.open(path.dirname(file), 'r');
    await folder.sync().finally(() => folder.close());
    return manifest;
  } catch (error) {
    zip.abort(error as Error);
    await fsp.rm(partial, { force: true });
    throw error;
  } finally {
    await handle.close();
  }
}

/** A glance, not a check: the first entry is a table, and ZIP puts its name at byte 30. */
export function startsAsArchive(file: string): boolean {
  const head = Buffer.alloc(64);
  const descriptor = fs.openSync(file, 'r');
  fs.readSync(descriptor, head);
  fs.closeSync(descriptor);
  return head.toString('latin1').startsWith(TABLES_FOLDER, 30);
}

export class Archive {
  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
    readonly manifest: Manifest,
  ) {}

  /** Reads all of it first, so that nothing is ever loaded from a damaged one. */
  static async open(file: string): Promise<Archive> {
    const intact = await isIntact(file).catch((error: unknown) => {
      throw new StartupError(`No se puede leer ${file} (${causeOf(error)}).`);
    });
    if (!intact) throw damaged();
    const zip = await openPromise(file, { autoClose: false });
    try {
      const entries = new Map<string, Entry>();
      for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
      const entry = entries.get(MANIFEST_ENTRY);
      const manifest = entry && ((await json(await zip.openReadStreamPromise(entry))) as Manifest);
      if (manifest?.format !== FORMAT) throw damaged();
      if (manifest.version > FORMAT_VERSION) throw fromNewerPortal();
      return new Archive(zip, entries, manifest);
    } catch (error) {
      zip.close();
      throw error;
    }
  }

  read(name: string): Promise<Readable> {
    const entry = this.entries.get(name);
    if (!entry) throw damaged();
    return this.zip.openReadStreamPromise(entry);
  }

  close(): void {
    this.zip.close();
  }
}

async function isIntact(file: string): Promise<boolean> {
  const handle = await fsp.open(file, 'r');
  try {
    const end = (await handle.stat()).size - DIGEST_BYTES;
    if (end <= 0) return false;
    const { buffer } = await handle.read(Buffer.alloc(DIGEST_BYTES), 0, DIGEST_BYTES, end);
    return buffer.toString('latin1') === (await digestBefore(file, end));
  } finally {
    await handle.close();
  }
}
