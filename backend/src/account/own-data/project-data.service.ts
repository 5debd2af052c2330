import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { filesOf, threadOf } from '#conversations/thread/thread-views';
import { ExecutionHome } from '#ejecucion/home/execution-home.service';
import { FilingReceipts } from '#filings/filing-receipts.service';
import { Filing, FilingDraft } from '#model/filings/filing.entity';
import { DraftReview } from '#model/gara/draft-review.entity';
import { ProjectCard } from '#model/network/card.entity';
import { Attachment } from '#model/proyectos/attachment.entity';
import type { Project } from '#model/proyectos/project.entity';
import { visibleProjects } from '#model/proyectos/project.scope';
import { CardViews } from '#network/bank/card-views.service';
import { type Actor, actsAs } from '#platform/access/actor';
import { AUTHOR_ROLES } from '#platform/access/roles';
import { ApiError } from '#platform/http/api-error';
import { portableName } from '#platform/zip/portable-names';
import { ProjectDocuments } from '#proyectos/documents/documents.service';
import { DraftHistory } from '#proyectos/history/draft-history.service';
import { ProjectViews } from '#proyectos/project-views.service';
import { VersionViews } from '#proyectos/version-views.service';
import { byId, everyPage } from '#reports/exports/every-page';
import { ResultViews } from '#resoluciones/awards/result-views.service';
import { SubsanacionViews } from '#subsanaciones/subsanacion-views.service';
import type { PersonalArchive } from './personal-archive.js';

const LONGEST_FOLDER = 45;

interface Folder {
  archive: PersonalArchive;
  author: Actor;
  project: Project;
  path: string;
}

/** The projects that someone owns or co-authors. It reads as their screens do, so it hides the same. */
@Injectable()
export class ProjectData {
  constructor(
    private readonly db: EntityManager,
    private readonly views: ProjectViews,
    private readonly versions: VersionViews,
    private readonly documents: ProjectDocuments,
    private readonly history: DraftHistory,
    private readonly subsanaciones: SubsanacionViews,
    private readonly results: ResultViews,
    private readonly execution: ExecutionHome,
    private readonly filings: FilingReceipts,
    private readonly cards: CardViews,
  ) {}

  async write(archive: PersonalArchive, actor: Actor): Promise<void> {
    // A member of staff gets their own projects too, but with nothing that only staff see.
    const author: Actor = { ...actor, roles: ['presentador'] };
    const own = visibleProjects(this.db, author).orderBy('project.id');
    // Whoever took the role away meant to close its projects, which name other people too.
    if (!actsAs(actor, AUTHOR_ROLES)) {
      if (await own.getExists())
        archive.missing.push(
          'proyectos: Ya no tienes el rol de presentador. Pídelos a la coordinación.',
        );
      return;
    }
    for (const project of await own.getMany()) {
      const path = `proyectos/${portableName(`${project.id} ${project.title}`, LONGEST_FOLDER)}`;
      const folder = { archive, author, project, path };
      try {
        await this.application(folder);
        await this.thread(folder);
        if (project.status !== 'borrador') await this.afterSubmission(folder);
      } catch (error) {
        // It may have been deleted or transferred since the download began.
        if (!(error instanceof ApiError)) throw error;
        archive.leaveOut(path, error);
      }
    }
  }

  private async application({ archive, author, project: { id }, path }: Folder): Promise<void> {
    const detail = await this.views.detail(author, id);
    await archive.json(`${path}/proyecto.json`, detail);
    const versions = await this.versions.list(author, id);
    if (versions.length === 0)
      await archive.pdf(`${path}/borrador.pdf`, this.documents.application(author, id, {}));
    for (const { number: version, hasReceipt } of versions) {
      await archive.pdf(
        `${path}/solicitud-v${version}.pdf`,
        this.documents.application(author, id, { version }),
      );
      if (hasReceipt)
        await archive.pdf(
          `${path}/justificante-v${version}.pdf`,
          this.documents.receipt(author, id, { version }),
        );
    }
    await archive.list(
      `${path}/textos-anteriores.json`,
      await everyPage((page) => this.history.list(author, id, page), byId),
    );
    const review = await this.db.findOneBy(DraftReview, { projectId: id, userId: author.userId });
    if (review) await archive.json(`${path}/revision-de-gara.json`, review.criteria);
    const attachments = await this.db.find(Attachment, {
      where: { projectId: id },
      relations: { file: true },
      order: { fileId: 'ASC' },
    });
    for (const { file } of attachments) await archive.upload(`${path}/adjuntos`, file);
  }

  private async thread({ archive, project, path }: Folder): Promise<void> {
    const { items } = await threadOf(this.db, project, 'authors');
    await archive.list(`${path}/mensajes.json`, items);
    const files = await filesOf(this.db, items.map(byId));
    for (const { file } of [...files.values()].flat())
      await archive.upload(`${path}/mensajes`, file);
  }

  private async afterSubmission({ archive, author, project, path }: Folder): Promise<void> {
    const { db } = this;
    const projectId = project.id;
    await archive.list(
      `${path}/subsanaciones.json`,
      await everyPage((page) => this.subsanaciones.list(author, { ...page, projectId }), byId),
    );
    await archive.json(`${path}/resultado.json`, await this.results.ofProject(author, projectId));
    const execution = await this.execution.of(author, projectId).catch(unlessAbsent);
    if (execution) await archive.json(`${path}/ejecucion.json`, execution);

    for (const { id, kind } of await db.find(Filing, {
      where: { projectId },
      order: { id: 'ASC' },
    }))
      await archive.pdf(`${path}/envios/${kind}.pdf`, this.filings.pdf(author, projectId, id));
    await archive.list(
      `${path}/envios/borradores.json`,
      await db.findBy(FilingDraft, { projectId }),
      ({ kind, deliveryKey, answers }) => ({ kind, deliveryKey, answers }),
    );

    if (!(await db.existsBy(ProjectCard, { projectId }))) return;
    await archive.json(`${path}/ficha.json`, await this.cards.of(author, projectId));
    for (const { file } of (await this.cards.caseOf(author, projectId)).files)
      await archive.upload(`${path}/ficha`, file);
  }
}

/** A project that was never funded has no execution. */
function unlessAbsent(error: unknown): undefined {
  if (!(error instanceof ApiError && error.statusCode === 404)) throw error;
}
