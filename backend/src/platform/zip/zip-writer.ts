import { PassThrough, type Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import { type Measure, Meter } from '#platform/storage/measure';

export type ZipContent = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Streams one entry at a time, as fast as `output` is read, so its memory does not grow with it. */
export class ZipWriter {
  private readonly zip = new ZipFile();
  private readonly failure = new AbortController();

  constructor(private readonly modifiedAt: Date) {
    this.zip.on('error', (error: Error) => this.abort(error));
    this.output.on('error', (error) => this.failure.abort(error));
  }

  get output(): Readable {
    return this.zip.outputStream as Readable;
  }

  async add(path: string, content: ZipContent): Promise<Measure> {
    const meter = new Meter();
    const entry = new PassThrough();
    // The rest is compressed already, but a reader that streams, such as Java's, cannot tell where
    // an entry ends unless it is deflated.
    const compressionLevel = /\.(txt|json|csv|md|doc|xls|ppt)$/i.test(path) ? 6 : 1;
    this.zip.addReadStream(entry, path, { mtime: this.modifiedAt, compressionLevel });
    await pipeline(meter.pass(content), entry, { signal: this.failure.signal });
    return meter.reading;
  }

  end(comment = ''): void {
    this.zip.end({ comment, forceZip64Format: false });
  }

  /** Stops both the entry being added and whoever reads the output. */
  abort(error: Error): void {
    this.failure.abort(error);
    this.output.destroy(error);
  }
}
