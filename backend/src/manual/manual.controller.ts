import { Controller, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { type GuideDto, type ManualHitDto, ManualQueryDto } from './manual.dto.js';
import { ManualService } from './manual.service.js';

@ApiTags('manual')
@Controller('manual')
export class ManualController {
  constructor(private readonly manual: ManualService) {}

  /** The whole Spanish manual. */
  @Read('manual.read')
  listGuides(): GuideDto[] {
    return this.manual.guides;
  }

  /** The sections that best match some words, whatever their accents and endings. */
  @Read('manual.read', 'search')
  searchManual(
    @CurrentActor() actor: Actor,
    @Query() { q = '' }: ManualQueryDto,
  ): Promise<ManualHitDto[]> {
    return this.manual.search(actor, q);
  }
}
