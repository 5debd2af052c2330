import fs from 'node:fs';
import fsp from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { type Entry, fromFdPromise, type ZipFile } from 'yauzl';
import { randomToken } from '#platform/keys/digest';
import { causeOf, StartupError } from '#platform/startup-error';
import { ZipWriter } from '#platform/zip/zip-writer';
import { DIGEST_BYTES, isIntact, withDigest } from './archive-digest.js';
import { decrypted, encrypted, startsEncrypted } from './encryption.js';
import {
  damaged,
  FORMAT,
  FORMAT_VERSION,
  fromNewerPortal,
  type Manifest,
  MANIFEST_ENTRY,
  TABLES_FOLDER,
} from './manifest.js';

export const PARTIAL_ENDING = '.parcial';

/**
 * The file gets its name only once it is on disk and has been read back whole, so an older copy is
 * never half replaced. With a passphrase, nothing reaches the disk unencrypted.
 */
export async function writeArchive(
  file: string,
  fill: (zip: ZipWriter) => Promise<Manifest>,
  passphrase?: string,
): Promise<Manifest> {
  const partial = `${file}.${process.pid}${PARTIAL_ENDING}`;
  const zip = new ZipWriter(new Date());
  const handle = await fsp.open(partial, 'wx', 0o600);
  try {
    const plain = withDigest(zip.output);
    const content = passphrase ? await encrypted(plain, passphrase) : plain;
    const [manifest] = await Promise.all([
      fill(zip).then(async (filled) => {
        await zip.add(MANIFEST_ENTRY, [Buffer.from(JSON.stringify(filled, null, 1))]);
        zip.end('0'.repeat(DIGEST_BYTES));
        return filled;
      }),
      fsp.writeFile(handle, content),
    ]);
    await handle.sync();
    const written = passphrase ? decrypted(partial, passphrase) : fs.createReadStream(partial);
    if (!(await isIntact(written))) throw new Error('lo leído del disco no es lo que se escribió');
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

function headOf(file: string): string {
  const head = Buffer.alloc(64);
  const descriptor = fs.openSync(file, 'r');
  try {
    fs.readSync(descriptor, head);
  } finally {
    fs.closeSync(descriptor);
  }
  return head.toString('latin1');
}

/**
 * A glance, not a check: the first entry is a table, and ZIP puts its name at byte 30. An encrypted
 * one must open with the passphrase, since any other program may have written an age file.
 */
export async function startsAsArchive(file: string, passphrase?: string): Promise<boolean> {
  let head = headOf(file);
  if (startsEncrypted(head)) {
    const content = Readable.from(decrypted(file, passphrase));
    const [first] = (await content
      .take(1)
      .toArray()
      .catch(() => [])) as Uint8Array[];
    head = Buffer.from(first ?? []).toString('latin1');
  }
  return head.startsWith(TABLES_FOLDER, 30);
}

/** A ZIP is read out of order, so an encrypted one is first opened into a file that has no name. */
async function plainZipOf(file: string, passphrase?: string): Promise<number> {
  if (!startsEncrypted(headOf(file))) return fs.openSync(file, 'r');
  const scratch = path.join(os.tmpdir(), `red-fp-${randomToken()}`);
  const descriptor = fs.openSync(scratch, 'wx+', 0o600);
  fs.unlinkSync(scratch);
  try {
    for await (const chunk of decrypted(file, passphrase)) fs.writeFileSync(descriptor, chunk);
    return descriptor;
  } catch (error) {
    fs.closeSync(descriptor);
    if (error instanceof StartupError) throw error;
    throw new StartupError(
      `No se puede descifrar la copia en ${os.tmpdir()}; elige otra carpeta con TMPDIR (${causeOf(error)}).`,
    );
  }
}

/** Reads all of it first, so that nothing is ever loaded from a damaged one. */
async function intactZipOf(file: string, passphrase?: string): Promise<ZipFile> {
  let fd: number | undefined;
  try {
    fd = await plainZipOf(file, passphrase);
    if (!(await isIntact(fs.createReadStream('', { fd, start: 0, autoClose: false }))))
      throw damaged();
    return await fromFdPromise(fd, { autoClose: false });
  } catch (error) {
    if (fd !== undefined) fs.closeSync(fd);
    if (error instanceof StartupError) throw error;
    throw new StartupError(`No se puede leer ${file} (${causeOf(error)}).`);
  }
}

export class Archive {
  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
    readonly manifest: Manifest,
  ) {}

  static async open(file: string, passphrase?: string): Promise<Archive> {
    const zip = await intactZipOf(file, passphrase);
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
