import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import { EntityManager } from 'typeorm';
import { Quarantine } from '#files/antivirus/quarantine.service';
import { ExpedienteArchive } from '#files/expediente-archive';
import { FileJobRunner, type Run } from '#files/jobs/file-job-runner';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import type { Project } from '#model/proyectos/project.entity';
import { submittedIn } from '#model/proyectos/project.scope';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { spelledOut } from '#platform/clock/days';
import { FileStore } from '#platform/storage/file-store';
import { Meter } from '#platform/storage/measure';
import { portableName } from '#platform/zip/portable-names';
import { ZipWriter } from '#platform/zip/zip-writer';
import { Letterhead } from '#settings/letterhead.service';
import { Steps } from '#work/step';
import type { RecordZipDto } from './expediente.dto.js';

const LISTED_PROBLEMS = 50;
const LONGEST_FOLDER = 45;
const PAST_LAST_WHOLE_WORD = new RegExp(
  `^(?=.{${LONGEST_FOLDER + 1}})(.{20,${LONGEST_FOLDER}})\\s.*`,
  's',
);

/** Streams a call's expediente into the file store, as the administrador who asked for it. */
@Injectable()
export class ExpedienteBuilder implements OnModuleInit {
  constructor(
    private readonly db: EntityManager,
    private readonly runner: FileJobRunner,
    private readonly store: FileStore,
    private readonly quarantine: Quarantine,
    private readonly steps: Steps,
    private readonly modules: ModuleRef,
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
    const convocatoria = await visibleConvocatoria(this.db, actor, job.convocatoriaId as number);
    const zip = new ZipWriter(actor.at);
    const archive = new ExpedienteArchive(zip, this.store, this.quarantine);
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
    const parts = this.steps.all.flatMap(({ expediente }) =>
      expediente ? this.modules.get(expediente, { strict: false }) : [],
    );
    const folder = { archive, actor, db: this.db };
    const projects = await submittedIn(folder.db, convocatoria.id);
    for (const [index, project] of projects.entries()) {
      advance(index, projects.length);
      for (const part of parts)
        await part.ofProject?.({ ...folder, project, path: folderOf(project) });
    }
    advance(projects.length, projects.length);
    for (const part of parts) await part.ofConvocatoria?.({ ...folder, convocatoria, projects });
    await archive.text(
      'LEEME.txt',
      readMe(convocatoria.title, actor.at, archive.problems, this.letterhead),
    );
    await archive.finish();
  }
}

function folderOf({ registryNumber, title }: Project): string {
  const name = `${String(registryNumber).padStart(4, '0')} ${title}`;
  return `proyectos/${portableName(name.replace(PAST_LAST_WHOLE_WORD, '$1'), LONGEST_FOLDER)}`;
}

function readMe(
  callTitle: string,
  at: Date,
  problems: readonly string[],
  { issuer, zone }: Letterhead,
): string {
  const lines = [
    `Expediente de «${callTitle}»`,
    `Exportado de ${issuer} el ${spelledOut(at, zone)}.`,
    '',
    'convocatoria/    Las bases, sus documentos y el historial.',
    'listas/          Cada lista publicada, con su acta; las ayudas, como están hoy, y las horas concedidas.',
    'proyectos/       Una carpeta por proyecto presentado, con su número de registro. No hay borradores.',
    'indice.csv       Cada archivo, con su nombre original, su tamaño y su huella SHA-256.',
    'SHA256SUMS.txt   Las mismas huellas, para comprobarlas con «sha256sum -c SHA256SUMS.txt».',
    '',
    'Los nombres largos o repetidos se han adaptado para que se abran en cualquier sistema.',
    'Contiene datos personales y los nombres de quienes evalúan: guárdalo en un lugar seguro.',
    '',
    problems.length > 0 ? 'Incidencias:' : 'No hay incidencias.',
    ...problems.map((problem) => `- ${problem}`),
  ];
  return `${lines.join('\r\n')}\r\n`;
}
