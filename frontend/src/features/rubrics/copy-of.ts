import type { ManagedRubricDto, RubricInputDto } from '#api/generated/api.schemas';

export function copyOf(rubric: ManagedRubricDto, name = `${rubric.name} (copia)`): RubricInputDto {
  return { ...rubric, name, projectTypeIds: [] };
}
