import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Public } from '../platform/access/access.decorators.js';
import { Clock } from '../platform/clock/clock.js';
import { Config } from '../platform/config/config.js';
import { PortalDto } from './portal.dto.js';
import { SettingsService } from './settings.service.js';

@ApiTags('portal')
@Controller('portal')
export class PortalController {
  constructor(
    private readonly settings: SettingsService,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  /** What any page needs to know of this portal. */
  @Get()
  @Public()
  getPortal(): PortalDto {
    const { title, zone } = this.settings.current;
    return { title, zone, now: this.clock.now(), demo: this.config.demo };
  }
}
