import { Body, Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager } from 'typeorm';
import { Command } from '#platform/access/access.decorators';
import { TermEndDto, TermQueryDto } from './deadline.dto.js';
import { DeadlinesService } from './deadlines.service.js';

@ApiTags('deadlines')
@Controller('deadlines')
export class DeadlinesController {
  constructor(
    private readonly db: EntityManager,
    private readonly deadlines: DeadlinesService,
  ) {}

  /** Works out the last day of a term. */
  @Command('master-records.read', 'preview')
  previewDeadline(@Body() query: TermQueryDto): Promise<TermEndDto> {
    return this.deadlines.endOfTerm(this.db, query);
  }
}
