import { Controller, Get, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager } from 'typeorm';
import { VerifiedDocumentDto } from '#files/verified-document.dto';
import { Public } from '#platform/access/access.decorators';
import { found } from '#platform/http/api-error';
import { Steps } from '#work/step';

/** The code may come as it is printed: in groups and in upper case. */
export function plainCode(typed: string): string {
  return typed.toLowerCase().replace(/[^\da-z]/g, '');
}

@ApiTags('certificates')
@Controller('documents')
export class VerificationController {
  constructor(
    private readonly db: EntityManager,
    private readonly steps: Steps,
  ) {}

  /** Checks the code printed on a receipt, a list or a certificate. */
  @Get(':code')
  @Public()
  async verifyDocument(@Param('code') code: string): Promise<VerifiedDocumentDto> {
    let document: VerifiedDocumentDto | null = null;
    for (const find of this.steps.all.flatMap(({ documents }) => documents))
      document ??= await find(this.db, plainCode(code));
    return found(document, 'ningún documento con ese código');
  }
}
