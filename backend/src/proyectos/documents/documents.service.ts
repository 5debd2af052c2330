import { Injectable, type StreamableFile } from '@nestjs/common';
import { EntityManager, Not } from 'typeorm';
import { DrawnDocuments } from '#files/drawn-documents.service';
import { anonymisationMark } from '#model/convocatorias/anonymisation-fence';
import { asSeenBy, isBlindTo } from '#model/proyectos/blind-review';
import type { ContentColumns } from '#model/proyectos/content.columns';
import { readCase } from '#model/proyectos/project-case';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { Project } from '#model/proyectos/project.entity';
import { isAuthor } from '#model/proyectos/project.scope';
import { receiptCaveat } from '#model/proyectos/receipt-caveat';
import { User } from '#model/users/user.entity';
import { type Actor, isStaff } from '#platform/access/actor';
import { Config } from '#platform/config/config';
import { found, notFound } from '#platform/http/api-error';
import { asPdfFile } from '#platform/pdf/pdf-file';
import { contentView } from '#proyectos/content/content-view';
import { numberedVersion, versionOf, workingCopyOf } from '#proyectos/content/stored-content';
import { SettingsService } from '#settings/settings.service';
import { applicationPdf } from './application-pdf.js';
import type { DocumentFacts } from './document-facts.js';
import type { ApplicationQueryDto, ReceiptQueryDto } from './documents.dto.js';
import { IllustratedPdfs } from './illustrated-pdfs.service.js';
import { receiptPdf } from './receipt-pdf.js';

/** Reads first and draws after, so that no connection is held while a PDF is made. */
@Injectable()
export class ProjectDocuments {
  constructor(
    private readonly db: EntityManager,
    private readonly drawn: DrawnDocuments,
    private readonly illustrated: IllustratedPdfs,
    private readonly settings: SettingsService,
    private readonly config: Config,
  ) {}

  /** Authors and staff get the receipt, by default of the last version that was sent. */
  async receipt(
    actor: Actor,
    projectId: number,
    { version: number }: ReceiptQueryDto,
  ): Promise<StreamableFile> {
    const { db } = this;
    const mark = await anonymisationMark(db);
    const { project } = await readCase(db, actor, projectId);
    const sent =
      isStaff(actor) || isAuthor(actor, project)
        ? await db.findOne(ProjectVersion, {
            where: { projectId, cause: Not('verificacion'), ...(number && { number }) },
            relations: { formVersion: true },
            order: { number: 'DESC' },
          })
        : null;
    const version = found(sent, 'el justificante');
    const submitter = await db.findOneByOrFail(User, { id: version.submittedById });
    const outline = receiptPdf({
      ...(await this.factsOf(actor, project, version)),
      version,
      submitter,
      caveat: await receiptCaveat(db, version),
      publicUrl: this.config.publicUrl,
    });
    return asPdfFile(
      await this.drawn.of(mark, outline),
      `justificante-${project.registryNumber}-v${version.number}`,
    );
  }

  /** By default the version in force, or the draft if there is none. */
  async application(
    actor: Actor,
    projectId: number,
    { version: number, draft }: ApplicationQueryDto,
  ): Promise<StreamableFile> {
    const { db } = this;
    const mark = await anonymisationMark(db);
    const { project } = await readCase(db, actor, projectId);
    if (!number && (draft || !project.versionInForceId)) {
      if (!isAuthor(actor, project)) throw notFound('la solicitud');
      const copy = await workingCopyOf(db, projectId);
      const facts = await this.factsOf(actor, project, copy);
      return asPdfFile(
        await this.illustrated.draft(
          projectId,
          applicationPdf(facts, copy.formVersion.definition),
          actor.userId,
        ),
        'borrador',
      );
    }
    const version = number
      ? await numberedVersion(db, projectId, number)
      : await versionOf(db, project.versionInForceId);
    const outline = applicationPdf(
      await this.factsOf(actor, project, version),
      version.formVersion.definition,
      version,
      await receiptCaveat(db, version),
    );
    return asPdfFile(
      await this.illustrated.sent(mark, projectId, outline),
      `solicitud-${isBlindTo(actor, project) ? project.alias : project.registryNumber}-v${version.number}`,
    );
  }

  private async factsOf(
    actor: Actor,
    project: Project,
    source: ContentColumns,
  ): Promise<DocumentFacts> {
    const { title: issuer, zone } = this.settings.current;
    return {
      issuer,
      zone,
      project: asSeenBy(actor, project),
      content: await contentView(
        this.db,
        project.id,
        source.formVersion.definition,
        source,
        isBlindTo(actor, project),
      ),
    };
  }
}
