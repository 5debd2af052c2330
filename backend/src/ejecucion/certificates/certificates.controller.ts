import { Controller, Get, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Download, OwnAccount } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { CertificateDto } from './certificate.dto.js';
import { CertificatesService } from './certificates.service.js';

@ApiTags('certificates')
@Controller()
export class CertificatesController {
  constructor(private readonly certificates: CertificatesService) {}

  /** Lists the caller's own certificates, whatever role they act as. */
  @Get('user/certificates')
  @OwnAccount()
  listMyCertificates(@CurrentActor() actor: Actor): Promise<CertificateDto[]> {
    return this.certificates.own(actor);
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
