import type { Rubric } from '../../model/convocatorias/rubric.entity.js';
import type { Criterion, RubricSection } from '../../model/convocatorias/rubric.js';
import { Enum } from '../../platform/http/output.decorators.js';
import { maxTotal } from './score.js';

export class CriterionDto implements Criterion {
  id!: string;
  @Enum('CriterionKind', ['points'])
  kind!: 'points';
  title!: string;
  description!: string;
  maxPoints!: number;
  step!: number;
  weight!: number;
  /** In raw points. */
  minimum?: number;
  commentRequired!: boolean;
}

export class RubricSectionDto implements RubricSection {
  id!: string;
  title!: string;
  /** In weighted points. */
  minimum?: number;
  criteria!: CriterionDto[];
}

export class RubricDto {
  id!: number;
  name!: string;
  description!: string;
  /** For a call's copy, the library's rubric that it came from. */
  copiedFromId!: number | null;
  sections!: RubricSectionDto[];
  maxTotal!: number;
  minimum?: number;
  /** The ids of the criteria that break ties, in order. */
  tieBreak!: string[];
}

export function toRubricDto({
  id,
  name,
  description,
  copiedFromId,
  definition,
}: Rubric): RubricDto {
  return { id, name, description, copiedFromId, ...definition, maxTotal: maxTotal(definition) };
}
