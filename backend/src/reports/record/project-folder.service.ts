import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, Not } from 'typeorm';
import { CertificatesService } from '#ejecucion/certificates/certificates.service';
import { expensesTable } from '#ejecucion/justification/expenses-table';
import { EvaluationPdf } from '#evaluations/evaluation-pdf.service';
import type { ExpedienteArchive } from '#files/expediente-archive';
import { FilingReceipts } from '#filings/filing-receipts.service';
import { visibleEvaluations } from '#model/evaluations/evaluation.scope';
import { Filing } from '#model/filings/filing.entity';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import type { Project } from '#model/proyectos/project.entity';
import { hasStakeIn } from '#model/proyectos/project.scope';
import { Alegacion } from '#model/resoluciones/alegacion.entity';
import { Subsanacion } from '#model/subsanaciones/subsanacion.entity';
import type { Actor } from '#platform/access/actor';
import { drawPdf } from '#platform/pdf/pdf-file';
import { portableName } from '#platform/zip/portable-names';
import { attachedFiles } from '#proyectos/content/content-view';
import { ProjectDocuments } from '#proyectos/documents/documents.service';
import { ProjectHistory } from '#proyectos/project-history.service';
import { Letterhead } from '#settings/letterhead.service';
import { SubsanacionViews } from '#subsanaciones/subsanacion-views.service';
import { alegacionAnswerPdf, historyTable, subsanacionPdf } from './record-documents.js';

const LONGEST_FOLDER = 45;
const PAST_LAST_WHOLE_WORD = new RegExp(
  `^(?=.{${LONGEST_FOLDER + 1}})(.{20,${LONGEST_FOLDER}})\\s.*`,
  's',
);

interface Folder {
  archive: ExpedienteArchive;
  actor: Actor;
  project: Project;
  path: string;
}

/** One project's part of the record. It asks the services that the screens do, so it hides what they hide. */
@Injectable()
export class ProjectFolders {
  constructor(
    private readonly database: DataSource,
    private readonly documents: ProjectDocuments,
    private readonly history: ProjectHistory,
    private readonly subsanaciones: SubsanacionViews,
    private readonly evaluations: EvaluationPdf,
    private readonly filings: FilingReceipts,
    private readonly certificates: CertificatesService,
    private readonly letterhead: Letterhead,
  ) {}

  async write(archive: ExpedienteArchive, actor: Actor, project: Project): Promise<void> {
    const name = `${String(project.registryNumber).padStart(4, '0')} ${project.title}`.replace(
      PAST_LAST_WHOLE_WORD,
      '$1',
    );
    const folder = {
      archive,
      actor,
      project,
      path: `proyectos/${portableName(name, LONGEST_FOLDER)}`,
    };
    await this.application(folder);
    await this.subsanacionDocuments(folder);
    await this.readings(folder);
    await this.afterTheList(folder);
    await archive.table(
      `${folder.path}/historial`,
      historyTable(await this.history.of(actor, project.id), this.letterhead.zone),
    );
  }

  private async application({ archive, actor, project, path }: Folder): Promise<void> {
    const db = this.database.manager;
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
  }

  private async subsanacionDocuments({ archive, actor, project, path }: Folder): Promise<void> {
    const subsanaciones = await this.database.manager.find(Subsanacion, {
      where: { projectId: project.id },
      order: { id: 'ASC' },
    });
    for (const [index, { id }] of subsanaciones.entries())
      await archive.pdf(
        `${path}/subsanaciones/subsanacion-${index + 1}.pdf`,
        drawPdf(subsanacionPdf(await this.subsanaciones.detail(actor, id), this.letterhead)),
      );
  }

  private async readings({ archive, actor, project, path }: Folder): Promise<void> {
    if (hasStakeIn(actor.userId, project)) {
      archive.problems.push(
        `${path}: no lleva evaluaciones, porque quien lo exporta participa en el proyecto.`,
      );
      return;
    }
    const everSent = await visibleEvaluations(this.database.manager, actor)
      .andWhere('project.id = :id', { id: project.id })
      .andWhere(
        '(evaluation.sentAt IS NOT NULL OR evaluation.id IN (SELECT evaluation_id FROM evaluation_revision))',
      )
      .orderBy('evaluation.id')
      .getMany();
    for (const [index, { id, sentAt }] of everSent.entries()) {
      const stem = `${path}/evaluaciones/evaluacion-${index + 1}`;
      if (sentAt) await archive.pdf(`${stem}.pdf`, this.evaluations.of(actor, id));
      for (const [earlier, pdf] of (await this.evaluations.earlierSendings(actor, id)).entries())
        await archive.pdf(`${stem}-envio-anterior-${earlier + 1}.pdf`, drawPdf(pdf));
    }
  }

  private async afterTheList({ archive, actor, project, path }: Folder): Promise<void> {
    const db = this.database.manager;
    const projectId = project.id;
    const filings = await db.find(Filing, {
      where: { projectId },
      order: { id: 'ASC' },
    });
    for (const [kind, folder] of [
      ['alegacion', 'alegaciones'],
      ['justificacion', 'justificacion'],
    ]) {
      const some = filings.filter((filing) => filing.kind === kind);
      for (const [index, { id }] of some.entries())
        await archive.pdf(
          `${path}/${folder}/${kind}-${index + 1}.pdf`,
          this.filings.pdf(actor, projectId, id),
        );
      const paths = new Map<number, string>();
      for (const file of await attachedFiles(
        db,
        projectId,
        some.flatMap(({ fileIds }) => fileIds),
      ))
        paths.set(file.id, await archive.upload(`${path}/${folder}`, file));
      if (kind !== 'justificacion') continue;
      for (const [index, filing] of some.entries())
        await archive.table(
          `${path}/${folder}/${kind}-${index + 1}-gastos`,
          expensesTable(filing, paths),
        );
    }
    const answered = await db.find(Alegacion, {
      where: { projectId, answeredAt: Not(IsNull()) },
      order: { id: 'ASC' },
    });
    for (const [index, alegacion] of answered.entries())
      await archive.pdf(
        `${path}/alegaciones/respuesta-${index + 1}.pdf`,
        drawPdf(alegacionAnswerPdf(alegacion, project, this.letterhead)),
      );
    for (const { id, name } of await this.certificates.ofProject(actor, project))
      await archive.pdf(
        `${path}/certificados/${portableName(`${name}.pdf`, 60)}`,
        this.certificates.pdf(actor, id),
      );
  }
}
