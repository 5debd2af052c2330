import { Body, Controller, Get, Res, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import {
  Command,
  CurrentActor,
  Download,
  OwnAccount,
  Read,
} from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ReasonDto } from '#platform/http/common.dto';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { CertificateIssuing } from './certificate-issuing.service.js';
import { CertificateDto, IssueCertificatesDto, ProjectCertificatesDto } from './certificate.dto.js';
import { CertificatesService } from './certificates.service.js';

@ApiTags('certificates')
@Controller()
export class CertificatesController {
  constructor(
    private readonly certificates: CertificatesService,
    private readonly issuing: CertificateIssuing,
  ) {}

  /** Lists the caller's own certificates, whatever role they act as. */
  @Get('user/certificates')
  @OwnAccount()
  listMyCertificates(@CurrentActor() actor: Actor): Promise<CertificateDto[]> {
    return this.certificates.own(actor);
  }

  /** A project's certificates, and those of its dated team who have none. */
  @Read('proyectos.read', 'proyectos/:id/certificates')
  getProjectCertificates(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
  ): Promise<ProjectCertificatesDto> {
    return this.certificates.overviewOf(actor, id);
  }

  /** Confirms who is certified in a closed project, and issues their certificates. It also replaces a revoked one. */
  @Command('resoluciones.manage', 'proyectos/:id/certificates')
  async issueCertificates(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { people }: IssueCertificatesDto,
    @SeenStamp() seen: Seen,
  ): Promise<ProjectCertificatesDto> {
    await this.issuing.confirm(actor, id, people, seen);
    return this.certificates.overviewOf(actor, id);
  }

  /** Revokes a certificate, with a reason. */
  @Command('resoluciones.manage', 'certificates/:id/revoke')
  async revokeCertificate(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { reason }: ReasonDto,
  ): Promise<ProjectCertificatesDto> {
    return this.certificates.overviewOf(actor, await this.issuing.revoke(actor, id, reason));
  }

  /** A project's certificates that stand, as a ZIP. */
  @Download('proyectos.read', 'proyectos/:id/certificates/zip')
  downloadProjectCertificates(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Res() response: Response,
  ): Promise<void> {
    return this.certificates.zipOfProject(actor, id, response);
  }

  /** A call's certificates that stand, as a ZIP. */
  @Download('resoluciones.manage', 'convocatorias/:id/certificates/zip')
  downloadCallCertificates(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Res() response: Response,
  ): Promise<void> {
    return this.certificates.zipOfConvocatoria(actor, id, response);
  }

  /** A certificate as a PDF, for its holder, its project's authors and the staff. */
  @Download('proyectos.read', 'certificates/:id')
  downloadCertificate(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
  ): Promise<StreamableFile> {
    return this.certificates.pdf(actor, id);
  }

  /** A certificate as a DOCX, for the staff to edit and sign. */
  @Download('official.manage', 'certificates/:id/docx')
  downloadCertificateDocx(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
  ): Promise<StreamableFile> {
    return this.certificates.docx(actor, id);
  }
}
