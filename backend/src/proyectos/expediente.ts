import { Injectable } from '@nestjs/common';
import { historyTable } from '#audit/history-table';
import type { ConvocatoriaFolder, ExpedientePart, ProjectFolder } from '#files/expediente-archive';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { Clock } from '#platform/clock/clock';
import { attachedFiles } from './content/content-view.js';
import { ProjectDocuments } from './documents/documents.service.js';
import { BUDGET_LINES, projectColumns } from './list/project-columns.js';
import { ProjectExport } from './list/project-export.service.js';
import { ProjectHistory } from './project-history.service.js';

@Injectable()
export class ProjectExpediente implements ExpedientePart {
  constructor(
    private readonly documents: ProjectDocuments,
    private readonly history: ProjectHistory,
    private readonly projects: ProjectExport,
    private readonly clock: Clock,
  ) {}

  async ofProject({ archive, actor, db, project, path }: ProjectFolder): Promise<void> {
    const versions = await db.find(ProjectVersion, {
      select: { id: true, number: true, cause: true, fileIds: true },
      where: { projectId: project.id },
      order: { number: 'ASC' },
    });
    const inForce = versions.find(({ id }) => id === project.versionInForceId);
    for (const { number: version, cause } of versions) {
      const name =
        version === inForce?.number
          ? `solicitud-v${version}`
          : `otras versiones/solicitud-v${version}`;
      await archive.pdf(
        `${path}/${name}.pdf`,
        this.documents.application(actor, project.id, { version }),
      );
      if (cause !== 'verificacion')
        await archive.pdf(
          `${path}/justificantes/justificante-v${version}.pdf`,
          this.documents.receipt(actor, project.id, { version }),
        );
    }
    for (const file of await attachedFiles(
      db,
      project.id,
      versions.flatMap(({ fileIds }) => fileIds),
    ))
      await archive.upload(
        `${path}/${inForce?.fileIds.includes(file.id) ? 'adjuntos' : 'otras versiones'}`,
        file,
      );
    await archive.table(
      `${path}/historial`,
      historyTable(await this.history.of(actor, project.id), this.clock.zone),
    );
  }

  async ofConvocatoria({
    archive,
    actor,
    db,
    convocatoria: { id },
    projects,
  }: ConvocatoriaFolder): Promise<void> {
    if (projects.length === 0) return;
    const ids = projects.map((project) => project.id).join();
    const all = await projectColumns(db, actor, this.clock.zone, {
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
}
