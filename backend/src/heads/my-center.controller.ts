import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ProjectBriefDto } from '#endorsements/endorsement.dto';
import { CurrentActor, Read } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import { MyCenterDto } from './my-center.dto.js';
import { MyCenter } from './my-center.service.js';

@ApiTags('heads')
@Controller('my-centers')
export class MyCenterController {
  constructor(private readonly centers: MyCenter) {}

  /** The centres that the caller heads today, with their submitted projects, results, money and hours. */
  @Read('endorsements.answer')
  listMyCenters(@CurrentActor() actor: Actor): Promise<MyCenterDto[]> {
    return this.centers.centersOf(actor);
  }

  /** One of those projects, with the centre's own part in it. */
  @Read('endorsements.answer', ':centerId/proyectos/:id')
  getMyCenterProject(
    @CurrentActor() actor: Actor,
    @IdParam('centerId') centerId: number,
    @IdParam() id: number,
  ): Promise<ProjectBriefDto> {
    return this.centers.brief(actor, centerId, id);
  }
}
