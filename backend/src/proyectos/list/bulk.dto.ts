import { IntersectionType } from '@nestjs/swagger';
import { ApiError } from '../../platform/http/api-error.js';
import { Ids } from '../../platform/http/collection.decorators.js';
import { LIMITS } from '../../platform/limits.js';
import { TransferProjectDto } from '../people/people.dto.js';

export class ProjectIdsDto {
  @Ids('Proyectos', { min: 1, max: LIMITS.pageSize }) projectIds!: number[];
}

export class BulkTransferDto extends IntersectionType(ProjectIdsDto, TransferProjectDto) {}

export class BulkRefusalDto {
  projectId!: number;
  /** Why not, in Spanish. */
  message!: string;
}

export class BulkResultDto {
  /** The ids of the projects on which it was done. */
  done!: number[];
  refused!: BulkRefusalDto[];
}

/** Each project stands or falls alone, so that one refusal does not hold up the others. */
export async function forEachProject(
  { projectIds }: ProjectIdsDto,
  command: (projectId: number) => Promise<unknown>,
): Promise<BulkResultDto> {
  const result: BulkResultDto = { done: [], refused: [] };
  for (const projectId of new Set(projectIds)) {
    try {
      await command(projectId);
      result.done.push(projectId);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      result.refused.push({ projectId, message: error.message });
    }
  }
  return result;
}
