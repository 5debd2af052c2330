import { Injectable, type OnModuleInit, type StreamableFile } from '@nestjs/common';
import { EntityManager, IsNull, Not, type SelectQueryBuilder } from 'typeorm';
import { type Member, membersOf } from '#ejecucion/hours/members';
import { DrawnDocuments } from '#files/drawn-documents.service';
import { Certificate, type CertificateContent } from '#model/ejecucion/certificate.entity';
import { Project } from '#model/proyectos/project.entity';
import { authorIdsOf, isAuthor } from '#model/proyectos/project.scope';
import { TeamLink } from '#model/proyectos/team-link.entity';
import { fullName } from '#model/users/user.entity';
import { NoticesService } from '#notifications/notices.service';
import { Papers, projectValues } from '#official/papers.service';
import { TemplatePreviews } from '#official/templates/previews.service';
import { type Actor, isStaff } from '#platform/access/actor';
import { found } from '#platform/http/api-error';
import { digestOf, randomToken } from '#platform/keys/digest';
import { PATHS } from '#platform/paths';
import { asDocxFile, docxOf } from '#platform/pdf/docx-file';
import type { Outline } from '#platform/pdf/outline';
import { asPdfFile, drawPdf } from '#platform/pdf/pdf-file';
import { folded } from '#platform/text/spanish';
import { Letterhead } from '#settings/letterhead.service';
import { certificatePdf, holderValues } from './certificate-pdf.js';
import type { CertificateDto } from './certificate.dto.js';

type Holder = Omit<Member, 'project' | 'centerId' | 'centerCode'>;

const IS_HOLDER = `EXISTS (SELECT FROM team_link link WHERE link.project_id = certificate.projectId
  AND link.email = certificate.email AND link.user_id = :userId AND link.disowned_at IS NULL)
  OR EXISTS (SELECT FROM project JOIN app_user owner ON owner.id = project.owner_id
    WHERE project.id = certificate.projectId AND owner.id = :userId AND owner.email = certificate.email )`;

@Injectable()
export class CertificatesService implements OnModuleInit {
  constructor(
    private readonly db: EntityManager,
    private readonly drawn: DrawnDocuments,
    private readonly letterhead: Letterhead,
    private readonly notices: NoticesService,
    private readonly papers: Papers,
    private readonly previews: TemplatePreviews,
  ) {}

  onModuleInit(): void {
    this.previews.register('certificado', async (db, _convocatoria, _at, project) => {
      const [member] = project ? await membersOf(db, [project]) : [];
      return member && { values: holderValues(member) };
    });
  }

  /** Issues a certificate to each member of the team, and to an owner who is not listed in it. */
  async issue(tx: EntityManager, actor: Actor, project: Project): Promise<void> {
    const { id: projectId, convocatoria, owner } = project;
    const leadCenter = project.center?.name ?? '';
    const holders: Holder[] = await membersOf(tx, [project]);
    const listsOwner =
      project.teamUserIds.includes(owner.id) ||
      holders.some(({ name }) => folded(name) === folded(fullName(owner)));
    if (!listsOwner && !owner.deletedAt)
      holders.unshift({
        ...{ name: fullName(owner), email: owner.email, taxId: '', center: leadCenter },
        ...{ role: 'Responsable del proyecto', teachingHours: 0, otherHours: 0 },
      });

    const { stationery, values, templateOf } = await this.papers.of(tx, convocatoria.id);
    const paper = {
      stationery,
      values: { ...values, ...projectValues(project) },
      template: templateOf('certificado'),
    };
    for (const { email, name, taxId, center, role, teachingHours, otherHours } of holders) {
      const content: CertificateContent = {
        ...{ name, taxId, center, role, teachingHours, otherHours, leadCenter, paper },
        projectTitle: project.title,
        registryNumber: project.registryNumber ?? 0,
        callTitle: convocatoria.title,
        projectType: project.projectType.name,
        executionStartsOn: convocatoria.executionStartsOn,
        executionEndsOn: convocatoria.executionEndsOn,
      };
      await tx.insert(Certificate, {
        ...{ projectId, email, content },
        digest: digestOf(content),
        verificationCode: randomToken(),
        issuedAt: actor.at,
      });
    }

    // The project's authors need no notice, since the approval tells them of the certificates.
    const links = await tx.findBy(TeamLink, {
      projectId,
      email: Not(IsNull()),
      disownedAt: IsNull(),
    });
    const others = links.flatMap(({ userId, email }) =>
      userId &&
      !authorIdsOf(project).includes(userId) &&
      holders.some((holder) => holder.email === email)
        ? [userId]
        : [],
    );
    await this.notices.notify(tx, actor.at, others, {
      title: `Ya tienes tu certificado: ${project.title}`,
      body: 'El proyecto ha terminado, y puedes descargar tu certificado de participación.',
      path: PATHS.projects({ vista: 'certificados' }),
    });
  }

  /** Authors see all of a project's certificates, to hand them to members who have no account. */
  async ofProject(actor: Actor, project: Project): Promise<CertificateDto[]> {
    if (!isStaff(actor) && !isAuthor(actor, project)) return [];
    const where = { projectId: project.id };
    return (await this.db.find(Certificate, { where, order: { id: 'ASC' } })).map(toCertificateDto);
  }

  async own(actor: Actor): Promise<CertificateDto[]> {
    return (await this.heldBy(actor).orderBy('certificate.id', 'DESC').getMany()).map(
      toCertificateDto,
    );
  }

  async pdf(actor: Actor, id: number): Promise<StreamableFile> {
    const certificate = await this.readable(actor, id);
    const draw = async (): Promise<Uint8Array> => drawPdf(await this.outlineOf(certificate));
    return asPdfFile(
      await this.drawn.kept('certificado', certificate.verificationCode, draw),
      `certificado-${id}`,
    );
  }

  async docx(actor: Actor, id: number): Promise<StreamableFile> {
    return asDocxFile(
      await docxOf(await this.outlineOf(await this.readable(actor, id))),
      `certificado-${id}`,
    );
  }

  private async outlineOf(certificate: Certificate): Promise<Outline> {
    const logos = await this.papers.picturesOf(certificate.content.paper?.stationery.logos);
    return certificatePdf(certificate, this.letterhead, logos);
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
      .where(`(${IS_HOLDER})`, { userId });
  }
}

function toCertificateDto({ id, issuedAt, content }: Certificate): CertificateDto {
  const { name, role, projectTitle, callTitle } = content;
  return { id, name, role, projectTitle, callTitle, issuedAt };
}
