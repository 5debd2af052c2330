import { Controller, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { AnonymisationDto } from './anonymisation.dto.js';
import { Anonymisation } from './anonymisation.service.js';

@ApiTags('convocatorias')
@Controller('convocatorias/:id/anonymisation')
export class AnonymisationController {
  constructor(private readonly anonymisation: Anonymisation) {}

  /** Counts what anonymising an archived or annulled call would take away. */
  @Read('convocatorias.manage')
  previewAnonymisation(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
  ): Promise<AnonymisationDto> {
    return this.anonymisation.preview(actor, id);
  }

  /** Erases its people, free text and attachments for good. Its figures and published cards stay. */
  @Post()
  @HttpCode(204)
  @Requires('convocatorias.manage')
  anonymiseConvocatoria(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.anonymisation.anonymise(actor, id, seen);
  }
}
