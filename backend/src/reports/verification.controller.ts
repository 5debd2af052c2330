import { Controller, Get, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager } from 'typeorm';
import { VerifiedDocumentDto } from '#files/verified-document.dto';
import { isAnonymised } from '#model/convocatorias/convocatoria.scope';
import { Public } from '#platform/access/access.decorators';
import { found } from '#platform/http/api-error';
import { type FoundDocument, Steps } from '#work/step';

const ANONYMISED =
  'El portal expidió este documento, pero su convocatoria se ha anonimizado: ya no guarda de quién era, y la huella puede no ser la de tu copia.';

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
    let document: FoundDocument | null = null;
    for (const find of this.steps.all.flatMap(({ documents }) => documents))
      document ??= await find(this.db, plainCode(code));
    const { convocatoriaId: id, ...shown } = found(document, 'ningún documento con ese código');
    return (await isAnonymised(this.db, id))
      ? { ...shown, caveat: `${shown.caveat ?? ''} ${ANONYMISED}`.trim() }
      : shown;
  }
}
