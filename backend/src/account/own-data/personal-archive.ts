import { Logger, type StreamableFile } from '@nestjs/common';
import type { FilesService } from '#files/files.service';
import type { StoredFile } from '#model/files/stored-file.entity';
import { ApiError } from '#platform/http/api-error';
import { portableName, UniquePaths } from '#platform/zip/portable-names';
import type { ZipContent, ZipWriter } from '#platform/zip/zip-writer';

const LONGEST_NAME = 80;

/** The ZIP of one person's data. What cannot be read is left out, and named in `missing`. */
export class PersonalArchive {
  /** In Spanish: each path that is not there, and why. */
  readonly missing: string[] = [];
  private readonly paths = new UniquePaths();
  private readonly logger = new Logger(PersonalArchive.name);

  constructor(
    private readonly zip: ZipWriter,
    private readonly files: FilesService,
    private readonly ownerId: number,
  ) {}

  text(path: string, text: string): Promise<void> {
    return this.add(path, [Buffer.from(text)]);
  }

  json(path: string, value: unknown): Promise<void> {
    return this.text(path, indented(value));
  }

  /** Writes a JSON array a row at a time, since a list may be long. An empty one gets no file. */
  async list<Row>(
    path: string,
    rows: AsyncIterable<Row> | Iterable<Row>,
    view: (row: Row) => unknown = (row) => row,
  ): Promise<void> {
    const texts = (async function* (): AsyncGenerator<string> {
      for await (const row of rows) yield indented(view(row));
    })();
    const first = await texts.next();
    if (first.done) return;
    const array = async function* (): AsyncGenerator<Buffer> {
      yield Buffer.from(`[${first.value}`);
      for await (const text of texts) yield Buffer.from(`,\n${text}`);
      yield Buffer.from(']');
    };
    await this.add(path, array());
  }

  async pdf(path: string, drawing: Promise<StreamableFile>): Promise<void> {
    const document = await drawing.catch((error: unknown) => this.leaveOut(path, error));
    if (document) await this.add(path, document.getStream());
  }

  /** A file is read whole before it is added, since a ZIP cannot take back half an entry. */
  async upload(folder: string, file: StoredFile): Promise<void> {
    const path = `${folder}/${portableName(file.name, LONGEST_NAME)}`;
    const content = await this.files
      .read(file, this.ownerId)
      .catch((error: unknown) => this.leaveOut(path, error));
    if (content) await this.add(path, [content]);
  }

  leaveOut(path: string, error: unknown): undefined {
    const isRefusal = error instanceof ApiError;
    if (!isRefusal) this.logger.error(`A part of someone's own data failed: ${String(error)}`);
    this.missing.push(`${path}: ${isRefusal ? error.message : 'No se ha podido leer.'}`);
  }

  private async add(path: string, content: ZipContent): Promise<void> {
    await this.zip.add(this.paths.claim(path), content);
  }
}

function indented(value: unknown): string {
  return JSON.stringify(value, null, 2);
}
