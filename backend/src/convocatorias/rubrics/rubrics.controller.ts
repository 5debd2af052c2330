import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Requires } from '../../platform/access/access.decorators.js';
import { RubricDto } from './rubric.dto.js';
import { RubricsService } from './rubrics.service.js';

@ApiTags('convocatorias')
@Controller('rubrics')
export class RubricsController {
  constructor(private readonly rubrics: RubricsService) {}

  /** Lists the library that calls copy their rubrics from. */
  @Get()
  @Requires('rubrics.manage')
  listRubrics(): Promise<RubricDto[]> {
    return this.rubrics.library();
  }
}
