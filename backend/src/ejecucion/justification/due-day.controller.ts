import { Body, Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Command, CurrentActor } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { CallAwardsDto } from '#resoluciones/awards/award.dto';
import { ConvocatoriaAwards } from '#resoluciones/awards/convocatoria-awards.service';
import { JustificationArrangements } from './arrangements.service.js';
import { ExtendJustificationDto } from './justification.dto.js';

@ApiTags('awards')
@Controller('convocatorias/:id/awards')
export class DueDayController {
  constructor(
    private readonly awards: ConvocatoriaAwards,
    private readonly arrangements: JustificationArrangements,
  ) {}

  /** Sets or puts off the day to justify, for every award of the call. */
  @Command('resoluciones.manage', 'extend-justification')
  async extendCallJustification(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: ExtendJustificationDto,
  ): Promise<CallAwardsDto> {
    await this.arrangements.extendConvocatoria(actor, id, input);
    return this.awards.of(actor, id);
  }
}
