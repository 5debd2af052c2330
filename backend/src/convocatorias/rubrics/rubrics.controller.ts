import { Body, Controller, Delete, HttpCode, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { RubricEditing } from './rubric-editing.service.js';
import {
  type ManagedRubricDto,
  NewRubricDto,
  type RubricDto,
  RubricInputDto,
  RubricQueryDto,
  toRubricDto,
} from './rubric.dto.js';
import { RubricsService } from './rubrics.service.js';

@ApiTags('convocatorias')
@Controller('rubrics')
export class RubricsController {
  constructor(
    private readonly rubrics: RubricsService,
    private readonly editing: RubricEditing,
  ) {}

  /** Lists the library that calls copy their rubrics from, or one call's own. */
  @Read('rubrics.read')
  listRubrics(
    @CurrentActor() actor: Actor,
    @Query() { convocatoriaId }: RubricQueryDto,
  ): Promise<ManagedRubricDto[]> {
    return this.rubrics.list(actor, convocatoriaId);
  }

  /** Adds a rubric to the library or to a call. */
  @Post()
  @Requires('rubrics.manage')
  async createRubric(
    @CurrentActor() actor: Actor,
    @Body() input: NewRubricDto,
  ): Promise<RubricDto> {
    return toRubricDto(await this.rubrics.readable(actor, await this.editing.create(actor, input)));
  }

  /** Changes a rubric. Its criteria freeze at its first evaluation. */
  @Put(':id')
  @Requires('rubrics.manage')
  async updateRubric(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: RubricInputDto,
    @SeenStamp() seen: Seen,
  ): Promise<RubricDto> {
    await this.editing.update(actor, id, input, seen);
    return toRubricDto(await this.rubrics.readable(actor, id));
  }

  /** Deletes a rubric that no project type uses. */
  @Delete(':id')
  @HttpCode(204)
  @Requires('rubrics.manage')
  deleteRubric(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @SeenStamp() seen: Seen,
  ): Promise<void> {
    return this.editing.delete(actor, id, seen);
  }
}
