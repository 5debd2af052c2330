import { Body, Controller, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { type Seen, SeenStamp } from '#platform/saves/seen';
import { ExecutionPlanDto, PlanSettingsDto, TypePlanInputDto } from './plan.dto.js';
import { PlanService } from './plan.service.js';

@ApiTags('execution')
@Controller('convocatorias/:id/execution-plan')
export class PlanController {
  constructor(private readonly plans: PlanService) {}

  /** Reads a call's advance, its rules on changes, and what each type delivers and certifies. */
  @Read('resoluciones.manage')
  getExecutionPlan(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<ExecutionPlanDto> {
    return this.plans.of(actor, id);
  }

  /** Sets a call's advance and its rules on payments, changes and certificates. */
  @Put()
  @Requires('resoluciones.manage')
  async updateExecutionPlan(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: PlanSettingsDto,
    @SeenStamp() seen: Seen,
  ): Promise<ExecutionPlanDto> {
    await this.plans.saveSettings(actor, id, input, seen);
    return this.plans.of(actor, id);
  }

  /** Sets a type's deliveries, the questions of its justification and the hours that it certifies. */
  @Put('types/:typeId')
  @Requires('resoluciones.manage')
  async updateTypePlan(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @IdParam('typeId') typeId: number,
    @Body() input: TypePlanInputDto,
    @SeenStamp() seen: Seen,
  ): Promise<ExecutionPlanDto> {
    await this.plans.saveType(actor, id, typeId, input, seen);
    return this.plans.of(actor, id);
  }
}
