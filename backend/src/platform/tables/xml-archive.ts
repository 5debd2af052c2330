import type { Readable } from 'node:stream';
import { SaxesParser } from 'saxes';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { ApiError } from '../http/api-error.js';
import { inMegabytes, LIMITS } from '../limits.js';

/** Names come without their namespace prefix, which each program chooses as it likes. */
export interface XmlVisitor {
  open?: (name: string, attributes: Record<string, string | undefined>) => void;
  /** `text` is what came since the last tag opened. */
  close?: (name: string, text: string) => void;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

export function unpacksTooLarge(): ApiError {
  const limit = inMegabytes(LIMITS.importUnpackedBytes);
  return new ApiError(
    413,
    'too_large',
    `Una vez descomprimido, el libro supera el máximo de ${limit}.`,
  );
}

/** A ZIP of XML files, each of which is read as a stream, once at most. */
export class XmlArchive {
  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
  ) {}

  /** The sizes can be trusted: yauzl fails a file that unpacks to more than it declared. */
  static async open(bytes: Buffer): Promise<XmlArchive> {
    const zip = await fromBufferPromise(bytes);
    const entries = new Map<string, Entry>();
    let unpacked = 0;
    for await (const entry of zip.eachEntry()) {
      unpacked += entry.uncompressedSize;
      if (unpacked > LIMITS.importUnpackedBytes) throw unpacksTooLarge();
      entries.set(entry.fileName.toLowerCase(), entry);
    }
    return new XmlArchive(zip, entries);
  }

  /** Does nothing if there is no such file. */
  async visit(path: string | undefined, { open, close }: XmlVisitor): Promise<void> {
    const entry = this.entries.get(path?.toLowerCase() ?? '');
    if (!entry) return;
    this.entries.delete(entry.fileName.toLowerCase());
    const parser = new SaxesParser();
    let text = '';
    parser.on('opentag', ({ name, attributes }) => {
      text = '';
      open?.(localName(name), attributes);
    });
    parser.on('text', (more) => (text += more));
    parser.on('cdata', (more) => (text += more));
    parser.on('closetag', ({ name }) => close?.(localName(name), text));
    const stream: Readable = await this.zip.openReadStreamPromise(entry);
    for await (const chunk of stream.setEncoding('utf8')) parser.write(chunk as string);
    parser.close();
  }
}
