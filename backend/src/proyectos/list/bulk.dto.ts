import { IntersectionType } from '@nestjs/swagger';
import { Ids } from '../../platform/http/collection.decorators.js';
import { LIMITS } from '../../platform/limits.js';
import { SeenRows } from '../../platform/saves/seen.js';
import { TransferProjectDto } from '../people/people.dto.js';

export class ProjectIdsDto {
  @Ids('Proyectos', { min: 1, max: LIMITS.pageSize }) projectIds!: number[];
}

export class SeenProjectsDto extends ProjectIdsDto {
  @SeenRows() seen?: Record<string, string>;
}

export class BulkTransferDto extends IntersectionType(SeenProjectsDto, TransferProjectDto) {}
