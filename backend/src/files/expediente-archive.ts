import { PassThrough } from 'node:stream';
import type { StreamableFile } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import type { StoredFile } from '#model/files/stored-file.entity';
import type { Project } from '#model/proyectos/project.entity';
import type { Actor } from '#platform/access/actor';
import { isTooHeavy } from '#platform/http/api-error';
import type { FileStore } from '#platform/storage/file-store';
import type { Measure } from '#platform/storage/measure';
import { type TableContent, type TableFormat, writeTable } from '#platform/tables/send-table';
import { portableName, UniquePaths } from '#platform/zip/portable-names';
import type { ZipContent, ZipWriter } from '#platform/zip/zip-writer';
import type { Quarantine } from './antivirus/quarantine.service.js';

/** With a project's folder, it leaves about 100 of Windows' 260 characters for where it is unpacked. */
const LONGEST_NAME = 80;

interface IndexEntry extends Partial<Measure> {
  path: string;
  /** The name with which the file was uploaded. */
  originalName?: string;
  fault?: string;
}

/** Where a step writes. It reads through the services that the screens use, as `actor`, so it hides what they hide. */
interface Folder {
  archive: ExpedienteArchive;
  actor: Actor;
  db: EntityManager;
}

export type ProjectFolder = Folder & { project: Project; path: string };
export type ConvocatoriaFolder = Folder & { convocatoria: Convocatoria; projects: Project[] };

/** What one step puts in a call's expediente. */
export interface ExpedientePart {
  ofProject?(folder: ProjectFolder): Promise<void>;
  ofConvocatoria?(folder: ConvocatoriaFolder): Promise<void>;
}

/** A call's expediente as a ZIP, with the index of all that goes into it. */
export class ExpedienteArchive {
  /** In Spanish: what its reader would miss or should distrust. */
  readonly problems: string[] = [];
  private readonly entries: IndexEntry[] = [];
  private readonly paths = new UniquePaths();

  constructor(
    private readonly zip: ZipWriter,
    private readonly store: FileStore,
    private readonly quarantine: Quarantine,
  ) {}

  get fileCount(): number {
    return this.entries.filter(({ sha256 }) => sha256).length;
  }

  async text(path: string, text: string): Promise<void> {
    await this.add(path, [Buffer.from(text)]);
  }

  /** A PDF that is too long to draw does not stop the rest, and the index says so. */
  async pdf(path: string, drawing: Promise<StreamableFile | Uint8Array>): Promise<void> {
    try {
      const document = await drawing;
      await this.add(path, document instanceof Uint8Array ? [document] : document.getStream());
    } catch (error) {
      if (!isTooHeavy(error)) throw error;
      this.problems.push(`${path}: ${error.message}`);
      this.entries.push({ path, fault: error.message });
    }
  }

  async table<Row>(
    stem: string,
    table: TableContent<Row>,
    format: TableFormat = 'xlsx',
  ): Promise<void> {
    const content = new PassThrough();
    await Promise.all([writeTable(format, table, content), this.add(`${stem}.${format}`, content)]);
  }

  /** A file that is gone, altered or withheld does not stop the rest, and the index says so. Returns its path. */
  async upload(folder: string, { name, storageKey, sha256 }: StoredFile): Promise<string> {
    const entry: IndexEntry = {
      path: this.paths.claim(`${folder}/${portableName(name, LONGEST_NAME)}`),
      originalName: name,
    };
    const withheld = await this.quarantine.refusal(storageKey);
    const content = !withheld && (await this.store.read(storageKey));
    if (content) Object.assign(entry, await this.zip.add(entry.path, content));
    if (withheld) entry.fault = `${withheld.message} Su huella es ${sha256}.`;
    else if (!content) entry.fault = `Falta en el almacén. Su huella al subirlo era ${sha256}.`;
    else if (entry.sha256 !== sha256)
      entry.fault = `No coincide con lo que se subió, cuya huella era ${sha256}.`;
    if (entry.fault) this.problems.push(`${entry.path}: ${entry.fault}`);
    this.entries.push(entry);
    return entry.path;
  }

  /** Writes an index for people, and one for `sha256sum -c` that also covers the first. */
  async finish(): Promise<void> {
    await this.table(
      'indice',
      {
        name: 'indice',
        rows: [...this.entries],
        columns: [
          { header: 'Archivo', value: ({ path }) => path },
          { header: 'Nombre original', value: ({ originalName }) => originalName },
          { header: 'Bytes', type: 'number', value: ({ size }) => size },
          { header: 'SHA-256', value: ({ sha256 }) => sha256 },
          { header: 'Incidencia', value: ({ fault }) => fault },
        ],
      },
      'csv',
    );
    await this.text(
      'SHA256SUMS.txt',
      this.entries.map(({ sha256, path }) => (sha256 ? `${sha256}  ${path}\n` : '')).join(''),
    );
    this.zip.end();
  }

  private async add(wanted: string, content: ZipContent): Promise<void> {
    const path = this.paths.claim(wanted);
    this.entries.push({ path, ...(await this.zip.add(path, content)) });
  }
}
