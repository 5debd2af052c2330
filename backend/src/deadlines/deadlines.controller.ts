import { Body, Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { DataSource } from 'typeorm';
import { Command } from '#platform/access/access.decorators';
import { TermEndDto, TermQueryDto } from './deadline.dto.js';
import { DeadlinesService } from './deadlines.service.js';

@ApiTags('deadlines')
@Controller('deadlines')
export class DeadlinesController {
  constructor(
    private readonly database: DataSource,
    private readonly deadlines: DeadlinesService,
  ) {}

  /** Works out the last day of a term. */
  @Command('master-records.read', 'preview')
  previewDeadline(@Body() query: TermQueryDto): Promise<TermEndDto> {
    return this.deadlines.endOfTerm(this.database.manager, query);
  }
}
