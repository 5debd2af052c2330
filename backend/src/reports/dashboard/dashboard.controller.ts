import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import type { OverviewDto } from './overview.dto.js';
import { OverviewService } from './overview.service.js';
import { StatsDto } from './stats.dto.js';
import { StatsService } from './stats.service.js';

@ApiTags('reports')
@Controller('dashboard')
export class DashboardController {
  constructor(
    private readonly stats: StatsService,
    private readonly overview: OverviewService,
  ) {}

  /** The figures of the caller's role, the latest lists, and the steps that a new portal lacks. */
  @Read('dashboard.read', 'overview')
  getOverview(@CurrentActor() actor: Actor): Promise<OverviewDto> {
    return this.overview.of(actor);
  }

  /** Counts what the caller may see. */
  @Read('dashboard.read', 'stats')
  getStats(@CurrentActor() actor: Actor): Promise<StatsDto> {
    return this.stats.statsOf(actor);
  }
}
