import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { DataSource } from 'typeorm';
import { Requires } from '#platform/access/access.decorators';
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
  @Post('preview')
  @HttpCode(200)
  @Requires('master-records.read')
  previewDeadline(@Body() query: TermQueryDto): Promise<TermEndDto> {
    return this.deadlines.endOfTerm(this.database.manager, query);
  }
}
