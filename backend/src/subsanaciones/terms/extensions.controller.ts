import { Body, Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Command, CurrentActor } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { SubsanacionViews } from '#subsanaciones/subsanacion-views.service';
import type { SubsanacionDto } from '#subsanaciones/subsanacion.dto';
import { AskExtensionDto, DecideExtensionDto } from './extension.dto.js';
import { ExtensionsService } from './extensions.service.js';

@ApiTags('subsanaciones')
@Controller('subsanation-requests/:id/extension')
export class ExtensionsController {
  constructor(
    private readonly extensions: ExtensionsService,
    private readonly views: SubsanacionViews,
  ) {}

  /** Asks for the one extension that the call allows. */
  @Command('proyectos.write')
  async askExtension(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: AskExtensionDto,
  ): Promise<SubsanacionDto> {
    await this.extensions.ask(actor, id, input);
    return this.views.detail(actor, id);
  }

  /** Grants or denies it, before the term ends. */
  @Command('proyectos.admit', 'decision')
  async decideExtension(
    @CurrentActor() actor: Actor,
    @IdParam() id: number,
    @Body() input: DecideExtensionDto,
  ): Promise<SubsanacionDto> {
    await this.extensions.decide(actor, id, input);
    return this.views.detail(actor, id);
  }
}
