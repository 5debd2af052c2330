import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { ProgressDto } from './progress.dto.js';
import { ProgressService } from './progress.service.js';

@ApiTags('convocatorias')
@Controller()
export class ProgressController {
  constructor(private readonly progress: ProgressService) {}

  /** Where a call's projects stand, and what the caller must do next in it. */
  @Read('proyectos.admit', 'convocatorias/:id/progress')
  getProgress(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<ProgressDto> {
    return this.progress.of(actor, id);
  }
}
