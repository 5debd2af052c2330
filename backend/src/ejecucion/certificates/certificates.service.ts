import { Injectable, type OnModuleInit, StreamableFile } from '@nestjs/common';
import type { Response } from 'express';
import { Any, EntityManager, type SelectQueryBuilder } from 'typeorm';
import { stintKey } from '#ejecucion/changes/dated-team';
import { DrawnDocuments } from '#files/drawn-documents.service';
import { anonymisationMark } from '#model/convocatorias/anonymisation-fence';
import { isAnonymised } from '#model/convocatorias/convocatoria.scope';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { Certificate, CertificateRevocation } from '#model/ejecucion/certificate.entity';
import { IS_STANDING } from '#model/ejecucion/ejecucion.scope';
import { Closure } from '#model/ejecucion/ledger.entity';
import { readCase } from '#model/proyectos/project-case';
import { Project } from '#model/proyectos/project.entity';
import { isAuthor, seesOutcomeOf } from '#model/proyectos/project.scope';
import { Enclosures } from '#notifications/mail/enclosures';
import { Papers } from '#official/papers.service';
import { TemplatePreviews } from '#official/templates/previews.service';
import { type Actor, isStaff } from '#platform/access/actor';
import { readInBatches } from '#platform/database/batches';
import { found, notFound } from '#platform/http/api-error';
import { offeredIf } from '#platform/lifecycle/lifecycle';
import { asDocxFile, docxOf } from '#platform/pdf/docx-file';
import type { Outline } from '#platform/pdf/outline';
import { asPdfFile, drawPdf } from '#platform/pdf/pdf-file';
import { portableName, UniquePaths } from '#platform/zip/portable-names';
import { sendZip } from '#platform/zip/send-zip';
import { Letterhead } from '#settings/letterhead.service';
import {
  CertificateIssuing,
  holderAccounts,
  standingCertificates,
  unlessIssuable,
} from './certificate-issuing.service.js';
import { certificatePdf, holderValues } from './certificate-pdf.js';
import { CertificateDto, ProjectCertificatesDto } from './certificate.dto.js';
import { revocationCaveat } from './find-certificate.js';
import { certifiableIn, HELD_ADDRESSES, OWNERS_ROLE, servedBy } from './holders.js';

/** Reads certificates and draws them. */
@Injectable()
export class CertificatesService implements OnModuleInit {
  constructor(
    private readonly db: EntityManager,
    private readonly issuing: CertificateIssuing,
    private readonly drawn: DrawnDocuments,
    private readonly letterhead: Letterhead,
    private readonly papers: Papers,
    private readonly previews: TemplatePreviews,
    private readonly enclosures: Enclosures,
  ) {}

  onModuleInit(): void {
    this.previews.register('certificado', async (db, _convocatoria, at, project) => {
      const { execution, holders = [] } = project
        ? await certifiableIn(db, project, this.letterhead.zone, at)
        : {};
      const holder = holders.find(({ role }) => role !== OWNERS_ROLE) ?? holders[0];
      return (
        holder &&
        execution && { values: holderValues({ ...holder, served: servedBy(holder, execution) }) }
      );
    });
    this.enclosures.register('certificado', async (id) => {
      const mark = await anonymisationMark(this.db);
      return this.bytesOf(mark, await this.db.findOneByOrFail(Certificate, { id }));
    });
  }

  /** Those that stand. Authors see all of a project's, to hand them to members whom nothing else reaches. */
  async ofProject(actor: Actor, project: Project): Promise<CertificateDto[]> {
    if (!isStaff(actor) && !isAuthor(actor, project)) return [];
    return (await standingCertificates(this.db).andWhere({ projectId: project.id }).getMany()).map(
      toCertificateDto,
    );
  }

  /** A corrector learns only whom closing the project would certify. */
  async overviewOf(actor: Actor, projectId: number): Promise<ProjectCertificatesDto> {
    const { db } = this;
    const { project, facts } = await readCase(db, actor, projectId);
    if (!seesOutcomeOf(actor, project) || project.status === 'borrador')
      throw notFound('ningún certificado de ese proyecto');
    const { execution, holders, stamp, isInDoubt } = await this.issuing.uncertifiedIn(
      db,
      actor,
      project,
    );
    if (await isAnonymised(db, project.convocatoriaId))
      return { ...execution, stamp, needConfirming: false, issued: [], uncertified: [] };
    const issued =
      isStaff(actor) || isAuthor(actor, project)
        ? await db.find(Certificate, { where: { projectId }, order: { id: 'ASC' } })
        : [];
    const revocations = await db.findBy(CertificateRevocation, {
      certificateId: Any(issued.map(({ id }) => id)),
    });
    const accounts = await holderAccounts(db, projectId);
    const isClosed = project.status === 'cerrado';
    const needConfirming = isClosed
      ? await db.existsBy(Closure, { projectId, awaitsCertificates: true })
      : isInDoubt;
    return {
      ...{ ...execution, needConfirming, stamp },
      issued: issued.map((certificate) => {
        const revokedBecause =
          revocations.find(({ certificateId }) => certificateId === certificate.id)?.reason ?? null;
        return {
          ...toCertificateDto(certificate),
          revokedBecause,
          reach: accounts.has(certificate.email)
            ? 'Lo tiene en su cuenta.'
            : certificate.isMailed
              ? 'Se le envía por correo.'
              : 'No tiene cuenta: hay que hacérselo llegar.',
          revoke: offeredIf(isStaff(actor) && !facts.isOwn && revokedBecause === null),
        };
      }),
      // The key holds an address, which only those who confirm need.
      uncertified: holders.map((holder, index) => ({
        key: isStaff(actor) ? stintKey(holder) : String(index),
        name: holder.name,
        role: holder.role,
        wholeHours: holder.wholeHours,
        ...servedBy(holder, execution),
      })),
      issue: offeredIf(
        isStaff(actor) && isClosed && (needConfirming || holders.length > 0),
        unlessIssuable(facts),
      ),
    };
  }

  async own(actor: Actor): Promise<CertificateDto[]> {
    return (
      await this.heldBy(actor).andWhere(IS_STANDING).orderBy('certificate.id', 'DESC').getMany()
    ).map(toCertificateDto);
  }

  async pdf(actor: Actor, id: number): Promise<StreamableFile> {
    const mark = await anonymisationMark(this.db);
    return asPdfFile(await this.bytesOf(mark, await this.readable(actor, id)), `certificado-${id}`);
  }

  async docx(actor: Actor, id: number): Promise<StreamableFile> {
    const certificate = await this.readable(actor, id);
    return asDocxFile(
      await docxOf(await this.outlineOf(certificate, await revocationCaveat(this.db, certificate))),
      `certificado-${id}`,
    );
  }

  async zipOfProject(actor: Actor, projectId: number, response: Response): Promise<void> {
    const { project } = await readCase(this.db, actor, projectId);
    if (!isStaff(actor) && !isAuthor(actor, project))
      throw notFound('ningún certificado de ese proyecto');
    return this.zip(
      actor,
      response,
      standingCertificates(this.db).andWhere({ projectId }),
      `certificados-proyecto-${project.registryNumber ?? projectId}`,
    );
  }

  async zipOfConvocatoria(actor: Actor, convocatoriaId: number, response: Response): Promise<void> {
    await visibleConvocatoria(this.db, actor, convocatoriaId);
    const query = standingCertificates(this.db).andWhere(
      'certificate.projectId IN (SELECT id FROM project WHERE convocatoria_id = :convocatoriaId)',
      { convocatoriaId },
    );
    return this.zip(actor, response, query, `certificados-convocatoria-${convocatoriaId}`);
  }

  /** Each is drawn only when the download reaches it. */
  private zip(
    { at }: Actor,
    response: Response,
    query: SelectQueryBuilder<Certificate>,
    name: string,
  ): Promise<void> {
    const paths = new UniquePaths();
    return sendZip(response, { name, at }, async (zip) => {
      const mark = await anonymisationMark(this.db);
      for await (const certificate of readInBatches(this.db, query)) {
        const { registryNumber, name: holder } = certificate.content;
        await zip.add(paths.claim(portableName(`${registryNumber} ${holder}.pdf`, 80)), [
          await this.bytesOf(mark, certificate),
        ]);
      }
    });
  }

  /** One that stands is kept as it was first drawn. A revoked one says so. */
  private async bytesOf(mark: number, certificate: Certificate): Promise<Uint8Array> {
    const caveat = await revocationCaveat(this.db, certificate);
    if (caveat) return this.drawn.of(mark, await this.outlineOf(certificate, caveat));
    return this.drawn.kept(mark, 'certificado', certificate.verificationCode, async () =>
      drawPdf(await this.outlineOf(certificate, null)),
    );
  }

  private async outlineOf(certificate: Certificate, caveat: string | null): Promise<Outline> {
    const logos = await this.papers.picturesOf(certificate.content.paper?.stationery.logos);
    return certificatePdf(certificate, this.letterhead, logos, caveat);
  }

  private async readable(actor: Actor, id: number): Promise<Certificate> {
    const certificate = found(await this.db.findOneBy(Certificate, { id }), 'el certificado');
    const allowed =
      isStaff(actor) ||
      isAuthor(actor, await this.db.findOneByOrFail(Project, { id: certificate.projectId })) ||
      (await this.heldBy(actor).andWhere({ id }).getExists());
    return found(allowed ? certificate : null, 'el certificado');
  }

  private heldBy({ userId }: Actor): SelectQueryBuilder<Certificate> {
    return this.db
      .createQueryBuilder(Certificate, 'certificate')
      .where(
        `( certificate.projectId , certificate.email ) IN (SELECT project_id, email FROM (${HELD_ADDRESSES}) held WHERE user_id = :userId)`,
        { userId },
      );
  }
}

function toCertificateDto({ id, issuedAt, content }: Certificate): CertificateDto {
  const { name, role, projectTitle, callTitle, served } = content;
  return {
    id,
    name,
    role,
    projectTitle,
    callTitle,
    issuedAt,
    firstDay: served?.firstDay ?? null,
    lastDay: served?.lastDay ?? null,
    hours: served?.hours ?? 0,
  };
}
