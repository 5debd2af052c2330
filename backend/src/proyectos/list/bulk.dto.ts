import { IntersectionType } from '@nestjs/swagger';
import { Ids } from '#platform/http/collection.decorators';
import { LIMITS } from '#platform/limits';
import { SeenRows } from '#platform/saves/seen';
import { TransferProjectDto } from '#proyectos/people/people.dto';

export class ProjectIdsDto {
  @Ids('Proyectos', { min: 1, max: LIMITS.pageSize }) projectIds!: number[];
}

export class SeenProjectsDto extends ProjectIdsDto {
  @SeenRows() seen?: Record<string, string>;
}

export class BulkTransferDto extends IntersectionType(SeenProjectsDto, TransferProjectDto) {}
