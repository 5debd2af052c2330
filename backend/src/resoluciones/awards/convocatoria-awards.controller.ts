import { Body, Controller, Get, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ReasonDto } from '#platform/http/common.dto';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { CallAwardsDto, MakeOffersDto } from './award.dto.js';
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
  @Get()
  @Requires('resoluciones.manage')
  listAwards(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<CallAwardsDto> {
    return this.awards.of(actor, id);
  }

  /** Hands out the free credit: first to partial awards, then down the reserve. */
  @Post('offer')
  @HttpCode(200)
  @Requires('resoluciones.manage')
  async makeOffers(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() { digest }: MakeOffersDto,
  ): Promise<CallAwardsDto> {
    await this.reserve.offer(actor, id, digest);
    return this.awards.of(actor, id);
  }

  /** Denies every project that is still in the reserve. */
  @Post('close-reserve')
  @HttpCode(200)
  @Requires('resoluciones.manage')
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
