import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { StreamableFile } from '@nestjs/common';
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

  constructor(
    private readonly zip: ZipWriter,
    private readonly files: FilesService,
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

  /** A file is read through once before it is added, since a ZIP cannot take back half an entry. */
  async upload(folder: string, file: StoredFile): Promise<void> {
    const path = `${folder}/${portableName(file.name, LONGEST_NAME)}`;
    try {
      const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
      await pipeline(this.files.checked(file), nowhere);
    } catch (error) {
      return this.leaveOut(path, error);
    }
    await this.add(path, this.files.checked(file));
  }

  leaveOut(path: string, error: unknown): undefined {
    const cause = error instanceof ApiError ? error.message : 'No se ha podido leer.';
    this.missing.push(`${path}: ${cause}`);
  }

  private async add(path: string, content: ZipContent): Promise<void> {
    await this.zip.add(this.paths.claim(path), content);
  }
}

function indented(value: unknown): string {
  return JSON.stringify(value, null, 2);
}
