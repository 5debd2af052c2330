import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { convocatoriaHistory } from '#convocatorias/convocatoria-history';
import { HoursService } from '#ejecucion/hours/hours.service';
import { ExpedienteArchive } from '#files/expediente-archive';
import { FileJobRunner, type Run } from '#files/jobs/file-job-runner';
import { ConvocatoriaFile } from '#model/convocatorias/convocatoria-file.entity';
import { type Convocatoria, RESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { submittedIn } from '#model/proyectos/project.scope';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { FileStore } from '#platform/storage/file-store';
import { Meter } from '#platform/storage/measure';
import { portableName } from '#platform/zip/portable-names';
import { ZipWriter } from '#platform/zip/zip-writer';
import { BUDGET_LINES, projectColumns } from '#proyectos/list/project-columns';
import { ProjectExport } from '#proyectos/list/project-export.service';
import { awardColumns } from '#reports/exports/procedure-columns';
import { ProjectFolders } from '#reports/record/project-folder.service';
import { historyTable, readMe } from '#reports/record/record-documents';
import { ConvocatoriaAwards } from '#resoluciones/awards/convocatoria-awards.service';
import { ListDocuments } from '#resoluciones/lists/list-documents.service';
import { ListViews } from '#resoluciones/lists/list-views.service';
import { Letterhead } from '#settings/letterhead.service';
import type { RecordZipDto } from './expediente.dto.js';

const LISTED_PROBLEMS = 50;

/** Streams a call's record into the file store, as the administrador who asked for it. */
@Injectable()
export class ExpedienteBuilder implements OnModuleInit {
  constructor(
    private readonly database: DataSource,
    private readonly runner: FileJobRunner,
    private readonly store: FileStore,
    private readonly folders: ProjectFolders,
    private readonly projects: ProjectExport,
    private readonly lists: ListViews,
    private readonly listDocuments: ListDocuments,
    private readonly awards: ConvocatoriaAwards,
    private readonly hours: HoursService,
    private readonly letterhead: Letterhead,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.runner.register('export', (run) => this.build(run));
  }

  private async build({ job, storageKey, advance }: Run): Promise<RecordZipDto> {
    const actor: Actor = {
      userId: job.requestedById,
      roles: ['administrador'],
      actingAs: 'administrador',
      at: this.clock.now(),
    };
    const convocatoria = await visibleConvocatoria(
      this.database.manager,
      actor,
      job.convocatoriaId as number,
    );
    const zip = new ZipWriter(actor.at);
    const archive = new ExpedienteArchive(zip, this.store);
    const meter = new Meter();

    // Whichever side fails first stops the other, and is the cause that is reported.
    let failure: Error | undefined;
    const stop = (error: Error): void => zip.abort((failure ??= error));
    await Promise.all([
      this.store
        .put(storageKey, meter.pass(zip.output.iterator({ destroyOnReturn: false })))
        .catch(stop),
      this.fill(archive, actor, convocatoria, advance).catch(stop),
    ]);
    if (failure) throw failure;
    return {
      ...meter.reading,
      name: portableName(`Expediente ${this.clock.dayOf(actor.at)} ${convocatoria.title}.zip`, 70),
      files: archive.fileCount,
      problems: archive.problems.slice(0, LISTED_PROBLEMS),
    };
  }

  private async fill(
    archive: ExpedienteArchive,
    actor: Actor,
    convocatoria: Convocatoria,
    advance: Run['advance'],
  ): Promise<void> {
    const projects = await submittedIn(this.database.manager, convocatoria.id);
    for (const [index, project] of projects.entries()) {
      advance(index, projects.length);
      await this.folders.write(archive, actor, project);
    }
    advance(projects.length, projects.length);
    if (projects.length > 0)
      await this.writeSheets(archive, actor, convocatoria, projects.map(({ id }) => id).join());
    await this.writeConvocatoria(archive, actor, convocatoria);
    await this.writeLists(archive, actor, convocatoria);
    await archive.text(
      'LEEME.txt',
      readMe(convocatoria.title, actor.at, archive.problems, this.letterhead),
    );
    await archive.finish();
  }

  private async writeSheets(
    archive: ExpedienteArchive,
    actor: Actor,
    { id }: Convocatoria,
    ids: string,
  ): Promise<void> {
    const all = await projectColumns(this.database.manager, actor, this.clock.zone, {
      convocatoriaId: id,
    });
    const perProject = all.filter(({ group }) => group !== BUDGET_LINES).map(({ key }) => key);
    for (const columns of [perProject.join(), `registryNumber,title,${BUDGET_LINES.key}`]) {
      const table = await this.projects.table(actor, {
        convocatoriaId: id,
        ids,
        columns,
        sort: 'registryNumber',
      });
      await archive.table(`proyectos/${table.name}`, table);
    }
  }

  private async writeConvocatoria(
    archive: ExpedienteArchive,
    actor: Actor,
    { id, bases }: Convocatoria,
  ): Promise<void> {
    const db = this.database.manager;
    if (bases) await archive.text('convocatoria/bases.txt', bases);
    const files = await db.find(ConvocatoriaFile, {
      where: { convocatoriaId: id },
      relations: { file: true },
      order: { fileId: 'ASC' },
    });
    for (const { kind, file } of files)
      await archive.upload(kind === 'bases' ? 'convocatoria' : 'convocatoria/plantillas', file);
    await archive.table(
      'convocatoria/historial',
      historyTable(await convocatoriaHistory(db, actor, id), this.clock.zone),
    );
  }

  private async writeLists(
    archive: ExpedienteArchive,
    actor: Actor,
    { id, stage }: Convocatoria,
  ): Promise<void> {
    for (const { number, kind } of (await this.lists.summaries(actor, id)).toReversed()) {
      const stem = `listas/${String(number).padStart(2, '0')}-${kind}`;
      await archive.pdf(`${stem}.pdf`, this.listDocuments.published(actor, id, number, 'lista'));
      await archive.table(stem, await this.listDocuments.table(actor, id, number));
      if (kind !== 'admision')
        await archive.pdf(
          `${stem}-acta.pdf`,
          this.listDocuments.published(actor, id, number, 'acta'),
        );
    }
    if (!RESOLVED_STAGES.includes(stage)) return;
    await archive.table('listas/ayudas', {
      name: 'ayudas',
      columns: awardColumns(this.clock.zone),
      rows: (await this.awards.of(actor, id)).items,
    });
    await archive.pdf('listas/horas.pdf', this.hours.pdf(actor, id));
    await archive.table('listas/horas', await this.hours.table(actor, id));
  }
}
