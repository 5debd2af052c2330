import { Body, Controller, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Command, CurrentActor, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ReasonDto } from '#platform/http/common.dto';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { AwardsQueryDto, CallAwardsDto, MakeOffersDto } from './award.dto.js';
import { ConvocatoriaAwards } from './convocatoria-awards.service.js';
import { ReserveService } from './reserve.service.js';

@ApiTags('awards')
@Controller('convocatorias/:id/awards')
export class ConvocatoriaAwardsController {
  constructor(
    private readonly awards: ConvocatoriaAwards,
    private readonly reserve: ReserveService,
  ) {}

  /** Lists a resolved call's awards and reserve, and what its free credit would give. */
  @Read('resoluciones.manage')
  listAwards(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Query() query: AwardsQueryDto,
  ): Promise<CallAwardsDto> {
    return this.awards.of(actor, id, query);
  }

  /** Hands out the free credit: first to partial awards, then down the reserve. */
  @Command('resoluciones.manage', 'offer')
  async makeOffers(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { digest }: MakeOffersDto,
  ): Promise<CallAwardsDto> {
    await this.reserve.offer(actor, id, digest);
    return this.awards.of(actor, id);
  }

  /** Denies every project that is still in the reserve. */
  @Command('resoluciones.manage', 'close-reserve')
  async closeReserve(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { reason }: ReasonDto,
    @SeenStamp() seen: Seen,
  ): Promise<CallAwardsDto> {
    await this.reserve.close(actor, id, reason, seen);
    return this.awards.of(actor, id);
  }
}
