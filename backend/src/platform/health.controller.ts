import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager } from 'typeorm';
import { BackgroundPoll, OpenInMaintenance, Public } from './access/access.decorators.js';
import { HealthDto } from './health.dto.js';

@ApiTags('portal')
@Controller('health')
export class HealthController {
  constructor(private readonly db: EntityManager) {}

  /** Answers 200 when the portal and its database are ready. */
  @Get()
  @Public()
  @OpenInMaintenance()
  @BackgroundPoll()
  async getHealth(): Promise<HealthDto> {
    await this.db.query('SELECT 1');
    return { status: 'ok' };
  }
}
