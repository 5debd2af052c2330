import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { type GuideDto, type ManualHitDto, ManualQueryDto } from './manual.dto.js';
import { ManualService } from './manual.service.js';

@ApiTags('manual')
@Controller('manual')
export class ManualController {
  constructor(private readonly manual: ManualService) {}

  /** The whole Spanish manual. */
  @Get()
  @Requires('manual.read')
  listGuides(): GuideDto[] {
    return this.manual.guides;
  }

  /** The sections that best match some words, whatever their accents and endings. */
  @Get('search')
  @Requires('manual.read')
  searchManual(
    @CurrentActor() actor: Actor,
    @Query() { q = '' }: ManualQueryDto,
  ): Promise<ManualHitDto[]> {
    return this.manual.search(actor, q);
  }
}
