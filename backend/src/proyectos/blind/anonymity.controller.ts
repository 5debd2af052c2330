import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import type { AnonymityDto } from './anonymity.dto.js';
import { Anonymity } from './anonymity.service.js';

@ApiTags('proyectos')
@Controller('proyectos/:id/anonymity')
export class AnonymityController {
  constructor(private readonly anonymity: Anonymity) {}

  /** For its authors: where the working copy's texts and documents name them. It is empty unless the review is blind. */
  @Read('proyectos.write')
  checkAnonymity(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<AnonymityDto> {
    return this.anonymity.check(actor, id);
  }
}
